import type { ImportError } from '@hearth/contracts';
import type { FileColumn } from './file-table';
import { mergedAmounts, mergeReader } from './merged-cells';
import { nameLines, type Hidden, type Line, type Sheet } from './sheet';

function hiddenNotices(hidden: Hidden | undefined, columns: FileColumn[], rows: Line[]): string[] {
  const lines = rows.map(({ number }) => number).filter((number) => hidden?.line(number));
  const verdict =
    lines.length === 1
      ? 'is hidden or filtered out, and was'
      : 'are hidden or filtered out, and were';
  return [
    ...(lines.length > 0 ? [`${nameLines(lines)} ${verdict} read too.`] : []),
    ...columns
      .filter(({ index }) => hidden?.column(index))
      .map(({ title }) => `The column "${title}" is hidden, and was read too.`),
  ];
}

/** The rows of a workbook's sheet as its cells show them, each as wide as the header, and what it hides. */
export async function asShown(
  sheet: Sheet,
  header: Line,
  columns: FileColumn[],
): Promise<{ rows: Line[]; notices: string[]; errors: ImportError[] }> {
  const { merges = [], hidden } = sheet;
  const unmerged = mergeReader(
    merges,
    columns.map(({ index }) => index),
  );
  const rows: Line[] = [];
  for await (const { number, cells, asText } of sheet.lines()) {
    if (number <= header.number) continue;
    while (cells.length < header.cells.length) cells.push('');
    for (const { index, field } of asText ? columns : [])
      if (field.kind === 'text') cells[index] = asText?.get(index) ?? cells[index] ?? '';
    const row = merges.length > 0 ? unmerged({ number, cells }) : { number, cells };
    if (row) rows.push(row);
  }
  return {
    rows,
    notices: hiddenNotices(hidden, columns, rows),
    errors: mergedAmounts(merges, columns, rows),
  };
}
