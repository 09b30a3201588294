import type { ImportError } from '@hearth/contracts';
import type { FileColumn } from './file-table';
import { isBlank, LISTED_ERRORS, type Line, type Merge } from './sheet';

/**
 * A merged cell is one value. It belongs to its first column, in every row that it spans, and what a
 * file keeps in the cells beneath it is not read. Gives a function for one walk down the rows.
 */
export function mergeReader(merges: Merge[], indexes: number[]): (row: Line) => Line | undefined {
  const columns = indexes.map((index) => ({
    index,
    ahead: merges
      .filter(({ left, right }) => left <= index && index <= right)
      .sort((a, b) => b.top - a.top),
    value: { line: 0, text: '' },
  }));
  return ({ number, cells: given }) => {
    const cells = [...given];
    const carried: [index: number, text: string][] = [];
    for (const column of columns) {
      const { index, ahead } = column;
      while ((ahead.at(-1)?.bottom ?? Infinity) < number) ahead.pop();
      const merge = ahead.at(-1);
      if (!merge || merge.top > number) continue;
      if (merge.left === index && merge.top === number)
        column.value = { line: number, text: cells[index] ?? '' };
      else cells[index] = '';
      if (merge.top < number && merge.top === column.value.line)
        carried.push([index, column.value.text]);
    }
    if (isBlank(cells)) return undefined;
    for (const [index, text] of carried) cells[index] = text;
    return { number, cells };
  };
}

/** An amount that is merged over several rows may be each one's, or their sum. `rows` is in order. */
export function mergedAmounts(merges: Merge[], columns: FileColumn[], rows: Line[]): ImportError[] {
  const amounts = columns.filter(({ field }) => field.kind === 'number' || field.kind === 'money');
  const places = new Map(rows.map(({ number }, place) => [number, place]));
  return merges
    .flatMap(({ top, bottom, left }) => {
      const column = amounts.find(({ index }) => index === left)?.title;
      const place = places.get(top) ?? NaN;
      if (!column || !rows[place]?.cells[left] || (rows[place + 1]?.number ?? Infinity) > bottom)
        return [];
      const message = `This is merged down to line ${bottom}, so it may be each row's or their sum. Give each row its own.`;
      return [{ line: top, column, message }];
    })
    .slice(0, LISTED_ERRORS);
}
