import { formatDay } from '@hearth/contracts';
import { readDate } from './read-date';
import type { FileColumn } from './read-table';
import type { Survey } from './sheet';

const IN_NUMBERS = /^\s*(\d{1,2})\W(\d{1,2})\W\d{4}\b/;

/** A notice if no date in the file shows that the month comes first, since 3/4/2024 reads either way. */
export function dateOrder(columns: FileColumn[]): Survey {
  const dates = columns.filter(({ field }) => field.kind === 'date');
  let monthFirst = false;
  let doubtful: { line: number; text: string } | undefined;
  return {
    see({ number: line, cells }) {
      for (const { index } of dates) {
        const [text, first, second] = IN_NUMBERS.exec(cells[index] ?? '') ?? [];
        monthFirst ||= Number(second) > 12;
        if (text && Number(first) !== Number(second)) doubtful ??= { line, text: text.trim() };
      }
    },
    notices() {
      const reading = doubtful && readDate(doubtful.text);
      if (monthFirst || !doubtful || !reading || 'error' in reading) return [];
      return [
        `Dates were read with the month first: "${doubtful.text}" on line ${doubtful.line} is ${formatDay(String(reading.value))}. If this file has the day first, write its dates like 2024-03-18.`,
      ];
    },
  };
}
