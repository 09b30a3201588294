import type { ImportError } from '@hearth/contracts';
import type { FileTable } from './read-table';

const DECIMAL_COMMA = /\d,\d{1,2}\D*$/;
const EITHER_WAY = /^\D*[1-9]\d{0,2},\d{3}\D*$/;

/** In a file that writes 12,50 for a decimal, 38,855 may be one too, or thousands. */
export function decimalCommaErrors({
  columns,
  rows,
}: Pick<FileTable, 'columns' | 'rows'>): ImportError[] {
  const numeric = columns.filter(({ field }) => field.kind === 'number' || field.kind === 'money');
  const proof = rows.find(({ cells }) =>
    numeric.some(({ index }) => DECIMAL_COMMA.test(cells[index] ?? '')),
  );
  if (!proof) return [];
  return rows.flatMap(({ number: line, cells }) =>
    numeric
      .filter(({ index }) => EITHER_WAY.test(cells[index] ?? ''))
      .map(({ index, title }) => ({
        line,
        column: title,
        message: `"${cells[index]?.trim()}": Line ${proof.number} has a decimal comma, so this may be a decimal or thousands. Write it with a point, or without the comma.`,
      })),
  );
}
