import { Readable } from 'node:stream';
import type { SheetFormat } from '@hearth/contracts';
import { download } from '../files/downloads';
import type { SectionTable } from '../sections/section-table';
import { csvDownload } from './csv';
import { writeSheet } from './export-section';
import { scratchFile } from '../files/scratch-file';
import { resultOf, transferThread, type TransferOrder } from './transfer-thread';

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
