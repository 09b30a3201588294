export { batchesOf } from './batches';
export { csvDownload, toCsv, type Lines } from './csv';
export { exportSection } from './export-section';
export { importable, suggestSections } from './fit-section';
export { forgetPreviews, lastImport, readFaults } from './import-log';
export { importSection } from './import-section';
export { groupBy, keyText } from './match-rows';
export { reportFile } from './report-file';
export { linesDownload } from './sheet-download';
export {
  changesAny,
  isPlanned,
  plannedLines,
  plannedRows,
  plannedValue,
  valueBefore,
  type PlannedLines,
} from './staged';
export { SuggestionsController } from './suggestions.controller';
export { outcomeOf, type TransferOrder, type TransferTasks } from './transfer-thread';
export { transferControllers } from './transfer.controller';
export { undoImport } from './undo-import';
