import { formatDay } from '@hearth/contracts';
import { refuseFile } from '../http/problem';
import type { FileColumn } from './file-table';
import { readDate } from './read-date';
import type { Line, Survey } from './sheet';

const IN_NUMBERS = /(?<![\w./-])(\d{1,2})([./ -])(\d{1,2})\2(?:19|20|21)\d\d(?!\d)/;

interface Seen {
  line: number;
  text: string;
}

const refusal = ({ line, text }: Seen) =>
  refuseFile(
    `"${text}" on line ${line} has the day first, so no date in this file can be trusted. Write them all with the month first, or like 2024-03-18.`,
  );

/**
 * 3/4/2024 reads either way, so a file is refused if any date shows that its day comes first, and
 * gets a notice if none shows that its month does. `titles` are the lines above its header.
 */
export function dateOrder(columns: FileColumn[], titles: Line[]): Survey {
  const dates = new Set(
    columns.filter(({ field }) => field.kind === 'date').map(({ index }) => index),
  );
  let monthFirst = false;
  let doubtful: Seen | undefined;
  let dayFirst: Seen | undefined;

  function look(cell: string, line: number, isDate: boolean) {
    const [text, first, , second] = IN_NUMBERS.exec(cell) ?? [];
    if (!text) return;
    const [one, two] = [Number(first), Number(second)];
    if (one > 12 && one <= 31 && two <= 12) {
      if (isDate) throw refusal({ line, text });
      dayFirst ??= { line, text };
    } else if (isDate) {
      monthFirst ||= two > 12;
      if (one !== two) doubtful ??= { line, text };
    }
    // One in a title or a note matters only if a date that is read could be turned around.
    if (dayFirst && doubtful) throw refusal(dayFirst);
  }
  for (const { number, cells } of titles) for (const cell of cells) look(cell, number, false);

  return {
    see: ({ number, cells }) =>
      cells.forEach((cell, index) => look(cell, number, dates.has(index))),
    notices() {
      const reading = doubtful && readDate(doubtful.text);
      if (monthFirst || !doubtful || !reading || 'error' in reading) return [];
      return [
        `Dates were read with the month first: "${doubtful.text}" on line ${doubtful.line} is ${formatDay(String(reading.value))}. If this file has the day first, write its dates like 2024-03-18.`,
      ];
    },
  };
}
