import { finished } from 'node:stream/promises';
import yauzl from 'yauzl';
import type { Spool } from '../files/spool';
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

/** A workbook's bytes. One that is too large is refused before it is read as a workbook. */
export async function readSmallWorkbook(file: Spool, zipped: boolean): Promise<Buffer> {
  const { zippedBytes, xlsBytes, unpackedBytes } = workbookLimit;
  const most = zipped ? zippedBytes : xlsBytes;
  if (file.size > most) throw tooLarge(`is larger than ${most / MB} MB`);
  const bytes = await file.read();
  if (!zipped) return bytes;
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    unpacked += entry.uncompressedSize;
    if (unpacked > unpackedBytes) throw tooLarge(`unpacks to more than ${unpackedBytes / MB} MB`);
    // This fails as soon as a part outgrows the size that it states.
    await finished((await zip.openReadStreamPromise(entry)).resume());
  }
  return bytes;
}
