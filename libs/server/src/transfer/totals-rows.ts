import { readNumber } from '@hearth/contracts';
import type { FileColumn } from './file-table';
import { nameLines, type Survey } from './sheet';

/** "Total", "Grand total: 12", "Total hours", a subtotal's "900101 Total", and a database's "(12 rows)". */
const LABEL =
  /^((grand |sub[- ]?)?totals?\b(?!-)|sum:?$|\(\d+ rows?( affected)?\)$)|\s(sub)?total:?$/i;

const isFigure = (cell: string) => /^\$?\s*-$/.test(cell) || readNumber(cell) !== undefined;

/**
 * Finds the rows that sum up others: a label and figures, or a last row of amounts alone. A row that
 * names its home or child in the column `owner` is never one.
 */
export function totalsRows(
  columns: FileColumn[],
  owner?: FileColumn,
): Survey & { lines(): number[] } {
  const amounts = columns.filter(({ field }) => field.kind === 'number' || field.kind === 'money');
  const labeled: number[] = [];
  let bare: number[] = [];
  let rows = 0;
  const lines = () => [...labeled, ...bare];
  return {
    see({ number, cells }) {
      rows += 1;
      bare = [];
      const id = cells[owner?.index ?? -1]?.trim();
      if (!owner || (id && !LABEL.test(id))) return;
      const filled = cells.map((cell) => cell.trim()).filter(Boolean);
      const [word, another] = filled.filter((cell) => !isFigure(cell));
      if (id || (word && !another && LABEL.test(word))) labeled.push(number);
      const inAmounts = amounts.filter(({ index }) => cells[index]?.trim()).length;
      if (!word && rows > 1 && inAmounts === filled.length) bare = [number];
    },
    lines,
    notices() {
      const found = lines();
      const verdict = found.length === 1 ? 'is a totals row and was' : 'are totals rows and were';
      return found.length > 0 ? [`${nameLines(found)} ${verdict} not read.`] : [];
    },
  };
}
