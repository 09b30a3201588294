import type { Lookups, Values } from '@hearth/contracts';
import { BATCH } from './batches';
import type { FileColumn, FileTable } from './file-table';
import type { Findings } from './findings';
import { cellReader } from './read-cell';
import { isBlank } from './sheet';

/** A line of the file as values, by property. A cell that could not be read is absent. */
export interface FileRecord {
  line: number;
  values: Values;
  whole: boolean;
}

function quoted({ field }: FileColumn, cell: string): string {
  // A tax number is not repeated, not even a mistyped one.
  return cell.trim() === '' || field.kind === 'lastFour' ? '' : `"${cell.trim().slice(0, 60)}": `;
}

/** In a row of another length than the header, any cell may lie under the wrong column. */
function lengthFault(titles: string[], cells: string[]) {
  if (cells.length < titles.length) {
    return {
      column: titles[cells.length]?.trim() || `Column ${cells.length + 1}`,
      message: `This row has ${cells.length} of the header's ${titles.length} cells. Put a separator for each empty one, and quote text that holds a line break.`,
    };
  }
  if (isBlank(cells.slice(titles.length))) return undefined;
  return {
    column: `Column ${titles.length + 1}`,
    message: 'This row has more cells than the header. Quote text that holds a separator.',
  };
}

/** The file's lines, in batches. */
export async function* readRecords(file: FileTable, lookups: Lookups, findings: Findings) {
  const readers = file.columns.map((column) => ({
    column,
    read: cellReader(column.field, lookups, column.inKey),
  }));
  const { cells: header } = file.header;
  const titles = header.slice(0, header.findLastIndex((title) => title.trim() !== '') + 1);
  const records: FileRecord[] = [];

  for await (const { number: line, cells } of file.rows) {
    const fault = lengthFault(titles, cells);
    if (fault) findings.add({ line, ...fault });
    const record: FileRecord = { line, values: {}, whole: !fault };
    for (const { column, read } of fault ? [] : readers) {
      const cell = cells[column.index] ?? '';
      const reading = read(cell);
      if ('value' in reading) {
        record.values[column.property] = reading.value;
      } else {
        findings.add({ line, column: column.title, message: quoted(column, cell) + reading.error });
        record.whole = false;
      }
    }
    if (records.push(record) === BATCH) yield records.splice(0);
  }
  yield records;
}
