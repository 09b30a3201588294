import { format } from 'date-fns/format';
import { isValid } from 'date-fns/isValid';
import { parse } from 'date-fns/parse';
import type { Reading } from '../sections/spelling';

/** Matched after every separator has become one space. */
const patterns = ['yyyy M d', 'M d yyyy', 'MMMM d yyyy', 'd MMMM yyyy', 'yyyy MMMM d', 'yyyyMMdd'];

const TIME_OF_DAY =
  /(?:T|,? (?:at |@ |- )?)(\d{1,2}:\d{2}(?::\d{2}(?:[.:]\d+)?)? ?(?:[AP]\.?M\.?)?|\d{1,2} ?[AP]\.?M\.?) ?(Z|UTC|GMT|(?:[ECMPH]|AK)[SD]T|AST|(?:UTC|GMT)?[+-]\d{2}(?::?\d{2})?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;
const EXAMPLE = 'Write it like 2024-03-18 or 3/18/2024.';

/** The parts of "3/18/2024 1:30 PM CST", as they are written. */
export function splitDate(text: string): { date: string; time?: string; zone?: string } {
  const spaced = text.replace(/\s+/g, ' ').trim();
  const found = TIME_OF_DAY.exec(spaced);
  if (!found) return { date: spaced };
  const time = found[1]?.replace(/(:\d{2}:\d{2})[.:]\d+/, '$1').trim();
  return { date: spaced.slice(0, found.index), time, zone: found[2] };
}

/** Reads a date as people in the United States write it: with numbers alone, the month is first. */
export function readDate(text: string): Reading {
  const date = splitDate(text).date.replace(WEEKDAY, '');
  if (/^\d{1,2}\.\d{1,2}\.\d{4}$/.test(date)) {
    return { error: `With dots, a date may mean day or month first. ${EXAMPLE}` };
  }
  if (/^\d{5}(\.\d+)?$/.test(date)) {
    return { error: "This is a spreadsheet's day count. Format the column as dates." };
  }
  if (/\d{1,2}\W+\w+\W+\d{2}$/.test(date.slice(-40)) && !/\d{4}/.test(date)) {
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

/** A time as HH:MM. Without AM or PM, it is on the 24-hour clock. */
export function onClock(text: string): string | undefined {
  const time = text.replace(/^noon$/i, '12PM').replace(/[\s.]/g, '');
  const readings = ['h:mm:ssa', 'h:mma', 'ha', 'H:mm:ss', 'H:mm'].map((pattern) =>
    parse(time, pattern, 0),
  );
  const read = readings.find(isValid);
  return read && format(read, 'HH:mm');
}

/** Nobody goes to court at these hours of the night, so "1:30" most likely lacks its PM. */
export const isSmallHours = (time: string) => time >= '01:00' && time < '07:00';

/** A time of day as HH:MM. Spreadsheets and databases may put a date before it. */
export function readTime(text: string): Reading {
  const { time: written = text, zone } = splitDate(/^\d{1,2}:/.test(text) ? `T${text}` : text);
  const time = zone ? undefined : onClock(written);
  if (!time) return { error: "Enter a time on the home's clock, like 3:30 PM" };
  return isSmallHours(time) && !/m/i.test(written)
    ? { error: 'Add AM or PM to this time' }
    : { value: time };
}

/** Several times of day, however they are set apart. */
export function readTimes(text: string): Reading {
  const readings = text
    .split(/[,;&/|\n]|\band\b|(?<=m\.?|:\d\d) +(?=\d)/i)
    .filter((part) => part.trim())
    .map((part) => readTime(part.trim()));
  return (
    readings.find((one) => 'error' in one) ?? {
      value: readings.map((one) => ('value' in one ? one.value : '')).join(', '),
    }
  );
}
