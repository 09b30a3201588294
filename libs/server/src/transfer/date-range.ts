import { fold } from '../sections/spelling';
import type { Line } from './sheet';

/** A lone hyphen counts only between dates that are not themselves written with hyphens. */
const BETWEEN = /\s+(?:-+|to|through|thru|until)(?:\s+|$)|\s*[–—]\s*|(?<=^[^-]*)-(?=[^-]*$)/i;
const OPEN_END = /^(present|current|now|open|ongoing)$/i;

export const isRangeTitle = (title: string) => fold(title) === fold('Date range');

function split(range: string): string[] {
  const [begin = '', ...rest] = range.trim().split(BETWEEN);
  const end = rest.join(' to ');
  return [begin, OPEN_END.test(end) ? '' : end];
}

/** The old portal writes a begin and an end date in one column. This gives each its own. */
export function dateRangeSplitter(header: Line): (line: Line) => Line {
  const index = header.cells.findIndex(isRangeTitle);
  return (line) => {
    const range = line.cells[index];
    if (range === undefined) return line;
    const two = line === header ? ['Begin date', 'End date'] : split(range.slice(0, 200));
    return { ...line, cells: line.cells.toSpliced(index, 1, ...two) };
  };
}
