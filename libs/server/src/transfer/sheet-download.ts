import { writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { SheetFormat } from '@hearth/contracts';
import { download } from '../files/downloads';
import { fileName } from '../files/file-names';
import { refuse } from '../http/problem';
import type { SectionTable } from '../sections/section-table';
import { csvDownload, type Lines } from './csv';
import { writeLines, writeSheet } from './export-section';
import { scratchFile } from '../files/scratch-file';
import { resultOf, transferThread, type TransferOrder } from './transfer-thread';
import { WORKBOOK_ROWS } from './write-workbook';

function sheetDownload(name: string, format: SheetFormat, content: Readable) {
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  return format === 'xlsx' ? download(content, `${name}.xlsx`, type) : csvDownload(name, content);
}

export const templateDownload = (table: SectionTable, format: SheetFormat) =>
  sheetDownload(
    `${table.section.name}-template`,
    format,
    Readable.from(writeSheet(table, [], format)),
  );

/**
 * The thread writes an export to disk first. So a slow download holds neither it nor the database,
 * and a failure is an error, never half a file.
 */
export async function exportDownload(
  order: TransferOrder,
  format: SheetFormat,
  signal: AbortSignal,
) {
  const { writer: file, reader, close } = await scratchFile();
  const terms = { signal, party: order.actor.caller?.id, transferList: [file] };
  try {
    await resultOf(transferThread.run('exportFile', { ...order, format, file }, terms));
  } catch (error) {
    await close();
    throw error;
  }
  return sheetDownload(order.section, format, reader.createReadStream());
}

async function* fitting(lines: AsyncIterable<Lines>, format: SheetFormat) {
  let written = 0;
  for await (const batch of lines) {
    written += batch.length;
    if (format === 'xlsx' && written > WORKBOOK_ROWS)
      throw refuse('format', 'This has more rows than a spreadsheet opens. Export it as CSV.');
    yield batch;
  }
}

/** The same for lines that are of no section, written on this thread. */
export async function linesDownload(
  name: string,
  format: SheetFormat,
  numeric: boolean[],
  lines: AsyncIterable<Lines>,
  signal: AbortSignal,
) {
  const { writer, reader, close } = await scratchFile();
  try {
    await writeFile(writer, writeLines('Sheet1', format, numeric, fitting(lines, format)), {
      signal,
    });
    await writer.close();
  } catch (error) {
    await close();
    throw error;
  }
  return sheetDownload(
    fileName(name, format).replace(/\.\w+$/, ''),
    format,
    reader.createReadStream(),
  );
}
