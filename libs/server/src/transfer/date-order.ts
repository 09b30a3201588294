import { formatDay } from '@hearth/contracts';
import { readDate } from './read-date';
import type { FileTable } from './read-table';

const IN_NUMBERS = /^\s*(\d{1,2})\W(\d{1,2})\W\d{4}\b/;

/** A notice if no date in the file shows that the month comes first, since 3/4/2024 reads either way. */
export function dateOrderNotices({ columns, rows }: Pick<FileTable, 'columns' | 'rows'>): string[] {
  const dates = columns.filter(({ field }) => field.kind === 'date');
  let doubtful: { line: number; text: string } | undefined;
  for (const { number: line, cells } of rows) {
    for (const { index } of dates) {
      const [text, first, second] = IN_NUMBERS.exec(cells[index] ?? '') ?? [];
      if (Number(second) > 12) return [];
      if (text && Number(first) !== Number(second)) doubtful ??= { line, text: text.trim() };
    }
  }
  const reading = doubtful && readDate(doubtful.text);
  if (!doubtful || !reading || 'error' in reading) return [];
  return [
    `Dates were read with the month first: "${doubtful.text}" on line ${doubtful.line} is ${formatDay(String(reading.value))}. If this file has the day first, write its dates like 2024-03-18.`,
  ];
}
