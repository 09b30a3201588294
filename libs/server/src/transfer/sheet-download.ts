import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import type { SheetFormat } from '@hearth/contracts';
import { download } from '../files/downloads';
import type { SectionTable } from '../sections/section-table';
import { csvDownload } from './csv';
import { writeSheet } from './export-section';
import { withScratchFile } from './scratch-file';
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
 * and a failure is an error, never half a file. Once it is open, the file has no name any more.
 */
export function exportDownload(order: TransferOrder, format: SheetFormat, signal: AbortSignal) {
  return withScratchFile([], async (path) => {
    const terms = { signal, party: order.actor.caller?.id };
    await resultOf(transferThread.run('exportFile', { ...order, format, path }, terms));
    return sheetDownload(order.section, format, (await open(path)).createReadStream());
  });
}
