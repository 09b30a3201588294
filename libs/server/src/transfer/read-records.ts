import { setImmediate } from 'node:timers/promises';
import type { ImportError, Lookups, Values } from '@hearth/contracts';
import { cellReader } from './read-cell';
import type { FileColumn, FileTable } from './read-table';
import { isBlank } from './sheet';

/** A line of the file as values, by property. A cell that could not be read is absent. */
export interface FileRecord {
  line: number;
  values: Values;
  whole: boolean;
}

export const BATCH = 2000;

function quoted({ field }: FileColumn, cell: string): string {
  // A tax number is not repeated, not even a mistyped one.
  return cell.trim() === '' || field.kind === 'lastFour' ? '' : `"${cell.trim().slice(0, 60)}": `;
}

export async function readRecords(
  file: FileTable,
  lookups: Lookups,
  advance: (rows: number) => void,
) {
  const readers = file.columns.map((column) => ({
    column,
    read: cellReader(column.field, lookups, column.inKey),
  }));
  const width = file.header.cells.findLastIndex((title) => title.trim() !== '') + 1;
  const records: FileRecord[] = [];
  const errors: ImportError[] = [];

  for await (const { number: line, cells } of file.rows) {
    const values: Values = {};
    const before = errors.length;
    if (!isBlank(cells.slice(width))) {
      const message = 'This row has more cells than the header. Quote text that holds a separator.';
      errors.push({ line, column: `Column ${width + 1}`, message });
    } else {
      for (const { column, read } of readers) {
        const cell = cells[column.index] ?? '';
        const reading = read(cell);
        if ('value' in reading) values[column.property] = reading.value;
        else
          errors.push({
            line,
            column: column.title,
            message: quoted(column, cell) + reading.error,
          });
      }
    }
    records.push({ line, values, whole: errors.length === before });
    if (records.length % BATCH === 0) {
      advance(records.length);
      await setImmediate(); // Lets Ctrl-C and the progress bar through.
    }
  }
  return { records, errors };
}
