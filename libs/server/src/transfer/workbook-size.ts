import { stat } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import yauzl from 'yauzl';
import { refuseFile } from '../http/problem';

const MB = 1024 * 1024;

/** A workbook is held in memory whole, at several times its unpacked size. */
export const workbookLimit = {
  zippedBytes: 10 * MB,
  xlsBytes: 5 * MB,
  unpackedBytes: 40 * MB,
  cells: 1_000_000,
  columns: 500,
};

export const tooLarge = (how: string) =>
  refuseFile(`This workbook ${how}. Save it as CSV UTF-8, which may be far larger.`, 413);

/** Refuses a workbook by its size, before it is read. */
export async function requireSmallWorkbook(path: string, zipped: boolean): Promise<void> {
  const { zippedBytes, xlsBytes, unpackedBytes } = workbookLimit;
  const bytes = zipped ? zippedBytes : xlsBytes;
  if ((await stat(path)).size > bytes) throw tooLarge(`is larger than ${bytes / MB} MB`);
  if (!zipped) return;
  const zip = await yauzl.openPromise(path, { decodeStrings: false });
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    unpacked += entry.uncompressedSize;
    if (unpacked > unpackedBytes) throw tooLarge(`unpacks to more than ${unpackedBytes / MB} MB`);
    // This fails as soon as a part outgrows the size that it states.
    await finished((await zip.openReadStreamPromise(entry)).resume());
  }
}
