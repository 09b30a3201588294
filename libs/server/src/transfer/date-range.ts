import { fold } from '../sections/spelling';
import type { Line } from './sheet';

/** A lone hyphen counts only between dates that are not themselves written with hyphens. */
const BETWEEN = /\s+(?:-+|to|through|thru|until)(?:\s+|$)|\s*[–—]\s*|(?<=^[^-]*)-(?=[^-]*$)/i;
const OPEN_END = /^(present|current|now|open|ongoing)$/i;

const isRangeTitle = (title: string) => fold(title) === fold('Date range');

function split(range: string): string[] {
  const [begin = '', ...rest] = range.trim().split(BETWEEN);
  const end = rest.join(' to ');
  return [begin, OPEN_END.test(end) ? '' : end];
}

/** The old portal writes a begin and an end date in one column. This gives each its own. */
export function splitDateRange({ header, rows }: { header: Line; rows: Line[] }) {
  const index = header.cells.findIndex(isRangeTitle);
  if (index < 0) return { header, rows };
  const withTwo = (line: Line, two: string[]) => ({
    ...line,
    cells: line.cells.toSpliced(index, 1, ...two),
  });
  return {
    header: withTwo(header, ['Begin date', 'End date']),
    rows: rows.map((row) =>
      index < row.cells.length ? withTwo(row, split((row.cells[index] ?? '').slice(0, 200))) : row,
    ),
  };
}
