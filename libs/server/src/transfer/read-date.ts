import { format } from 'date-fns/format';
import { isValid } from 'date-fns/isValid';
import { parse } from 'date-fns/parse';
import type { Reading } from '../sections/spelling';

/** Matched after every separator has become one space. */
const patterns = ['yyyy M d', 'M d yyyy', 'MMMM d yyyy', 'd MMMM yyyy', 'yyyy MMMM d', 'yyyyMMdd'];

const TIME_OF_DAY = /[T\s]+\d{1,2}:\d{2}(:\d{2}(\.\d+)?)?\s*([AP]M)?\s*(Z|UTC|[+-]\d{2}:?\d{2})?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const EXAMPLE = 'Write it like 2024-03-18 or 3/18/2024.';

/** Reads a date as people in the United States write it: with numbers alone, the month is first. */
export function readDate(text: string): Reading {
  const date = text.replace(TIME_OF_DAY, '').replace(WEEKDAY, '');
  if (/^\d{1,2}\.\d{1,2}\.\d{4}$/.test(date)) {
    return { error: `With dots, a date may mean day or month first. ${EXAMPLE}` };
  }
  if (/^\d{5}(\.\d+)?$/.test(date)) {
    return { error: "This is a spreadsheet's day count. Format the column as dates." };
  }
  if (/\d{1,2}\W+\w+\W+\d{2}$/.test(date) && !/\d{4}/.test(date)) {
    return { error: `A year of two digits could be in either century. ${EXAMPLE}` };
  }
  const words = date
    .replace(/(\d)(st|nd|rd|th)\b/i, '$1')
    .replace(/\bsept\b/i, 'Sep')
    .replace(/[\s,./-]+/g, ' ');
  for (const pattern of /\d{4}/.test(words) ? patterns : []) {
    const parsed = parse(words, pattern, 0);
    if (isValid(parsed) && parsed.getFullYear() >= 1000) {
      return { value: format(parsed, 'yyyy-MM-dd') };
    }
  }
  return { error: `This is not a real date with the month first. ${EXAMPLE}` };
}

/** A time of day as HH:MM. A spreadsheet may put its first day before a cell that holds only a time. */
export function readTime(text: string): string | undefined {
  const time = text.replace(/^1899-12-3\d[T ]/, '').replace(/[\s.]/g, '');
  const readings = ['h:mm:ssa', 'h:mma', 'ha', 'H:mm:ss', 'H:mm'].map((pattern) =>
    parse(time, pattern, 0),
  );
  const read = readings.find(isValid);
  return read && format(read, 'HH:mm');
}
