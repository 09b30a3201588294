import type { CellObject } from '@e965/xlsx';
import { escapeCell, LITERAL_FORMAT, UNSAVED_FORMULA } from './escaping';

/** The part of SheetJS that writes a number in a format. */
interface Formatter {
  is_date(format: string): boolean;
  format(format: string, value: number): string;
}

const DAY_SECONDS = 86_400;
/** Quoted and escaped text, colors and locales. `[h]` stays, since it counts hours. */
const DECORATION = /"[^"]*"|\\.|\[(?![hms]+\])[^\]]*\]/gi;
/** Formats that make 4101 show as 004101, 0041-01 or T-4101. */
const ID_FORMAT = /^("[A-Za-z-]+"|\\[A-Z-])*0(0|\\?-|"-")*$/;

/** A count of days as the date, the time of day or both, as a person would type them. */
function dateText(days: number, format: string, from1904: boolean, formatter: Formatter): string {
  const codes = format.replace(DECORATION, '');
  if (/\[[hms]/i.test(codes)) return formatter.format('[h]:mm', days);
  const seconds = Math.round(days * DAY_SECONDS);
  // Without AM or PM in its format, a cell holds what was typed: 1:30 may have meant either.
  const clock = /A\/P|AM\/PM/i.test(codes) ? 'h:mm AM/PM' : 'h:mm';
  const time = formatter.format(clock, (Math.abs(seconds) % DAY_SECONDS) / DAY_SECONDS);
  const showsTime = /h/i.test(codes);
  if (showsTime && days >= 0 && days < 1) return time;
  // A year that is typed into a date's cell would be a day in 1905.
  if (Number.isInteger(days) && days >= 1900 && days <= 2100) return String(days);
  // January 1, 1900 is day 1 to Excel and day 2 to others. From here, both read as "no date".
  const dayZero = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  if (seconds === 0) return '';
  const date = new Date(dayZero + seconds * 1000).toJSON()?.slice(0, 10) ?? '#NUM!';
  return seconds % DAY_SECONDS === 0 ? date : `${date} ${time}`;
}

function numberText(value: number, format: string, formatter: Formatter): string {
  const digits = (number: number) => String(Number(number.toPrecision(15)));
  // A spreadsheet keeps 15 digits, so a longer id has lost its end.
  if (Math.abs(value) >= 1e15) return value.toExponential(5).toUpperCase();
  if (format === 'General') return digits(value);
  if (format.replace(DECORATION, '').includes('%')) return `${digits(value * 100)}%`;
  return Number.isInteger(value) && ID_FORMAT.test(format)
    ? formatter.format(format, value)
    : digits(value);
}

/** SheetJS gives a formula that was saved without a result the value 0, which it then sets after the formula. */
function lacksResult(cell: CellObject): boolean {
  if (cell.f === undefined) return false;
  const order = Object.keys(cell);
  return cell.t === 'z' || (cell.v === 0 && order.indexOf('f') < order.indexOf('v'));
}

/** A cell of .ods may have its format from its column. Then only the text that it shows tells of that. */
function formatOf({ z = 'General', w: shown = '' }: CellObject): string {
  if (/\d ?[AP]M$/i.test(shown)) return 'h:mm AM/PM';
  if (/^0\d+$/.test(shown)) return '0'.repeat(shown.length);
  return shown.endsWith('%') ? '0%' : String(z);
}

export interface Book {
  formatter: Formatter;
  from1904: boolean;
  /** Only .xlsx can hold a formula without its result. */
  isXlsx: boolean;
}

/** A workbook's cell as the text that a CSV file would hold for it. */
export function cellText(cell: CellObject, { formatter, from1904, isXlsx }: Book): string {
  if (isXlsx && lacksResult(cell)) return UNSAVED_FORMULA;
  if (cell.t === 'e') return cell.v === 0x2a ? '#N/A' : '#VALUE!';
  if (cell.t === 'b') return cell.v ? 'TRUE' : 'FALSE';
  const format = formatOf(cell);
  if (typeof cell.v !== 'number') {
    const text = String(cell.v ?? '');
    return format === LITERAL_FORMAT ? escapeCell(text) : text;
  }
  return format !== 'General' && formatter.is_date(format)
    ? dateText(cell.v, format, from1904, formatter)
    : numberText(cell.v, format, formatter);
}

/** A number whose format adds a unit (2.5 mg), makes it a fraction, or shows a day and month alone. */
export function shownAsText({ v: value, z: format }: CellObject, { formatter }: Book) {
  if (typeof value !== 'number' || typeof format !== 'string') return undefined;
  const saysMore = formatter.is_date(format)
    ? format.replace(/\\|;@$/g, '') === 'd-mmm'
    : /"[^";]*\p{L}[^";]*"|\\\p{L}|\?\/[?\d]/u.test(format);
  return saysMore ? formatter.format(format, value).trim() : undefined;
}
