import { TZDate } from '@date-fns/tz';
import type { ImportError } from '@hearth/contracts';
import { format } from 'date-fns/format';
import type { Db } from '../database/database';
import type { SectionTable } from '../sections/section-table';
import { columnsOf } from './columns';
import { meansNone, unescapeCell } from './escaping';
import type { FileColumn, FileTable } from './file-table';
import { zoneFinder } from './home-zones';
import { onClock, readDate, readTime, splitDate } from './read-date';
import { LISTED_ERRORS, type Line, type Survey } from './sheet';

type Complain = (line: number, column: FileColumn, message: string) => void;
type Step = (row: Line, complain?: Complain) => Line;

/** Midnight is how a database writes a date that has no time, in whatever zone. */
const MIDNIGHT = /^(0?0:00(:00)?|12(:00){0,2} ?A\.?M\.?)$/i;

function timeIn(cell = '') {
  const parts = /:|m\.?\s*$/i.test(cell) ? splitDate(unescapeCell(cell, false).text) : undefined;
  return parts?.time && !MIDNIGHT.test(parts.time) ? { ...parts, time: parts.time } : undefined;
}

/** Those that `Date.parse` does not know. */
const OFFSETS: Record<string, string> = {
  AST: '-04',
  AKDT: '-08',
  AKST: '-09',
  HDT: '-09',
  HST: '-10',
};

/** The milliseconds of a date and time that name their zone. */
function instantOf(cell: string | undefined): number | undefined {
  const { date = '', time = '', zone } = timeIn(cell) ?? {};
  const day = zone && readDate(date);
  if (!day || 'error' in day) return undefined;
  const offset = (OFFSETS[zone.toUpperCase()] ?? zone)
    .replace(/^[+-]\d\d$/, '$&00')
    .replace(/^[+-]/, 'GMT$&');
  return (
    Date.parse(`${String(day.value).replaceAll('-', '/')} ${onClock(time)} ${offset}`) || undefined
  );
}

/** Puts each instant on the clock of its row's home. */
function onHomeClock(columns: FileColumn[], zonesOf: (cells: string[]) => readonly string[]): Step {
  return ({ number, cells: given }, complain) => {
    const cells = [...given];
    for (const column of columns) {
      const instant = instantOf(cells[column.index]);
      if (instant === undefined) continue;
      const [local = '', ...others] = zonesOf(given).map((zone) =>
        format(new TZDate(instant, zone), 'yyyy-MM-dd h:mm a'),
      );
      if (others.some((other) => other.slice(0, 10) !== local.slice(0, 10))) {
        complain?.(
          number,
          column,
          "The day of this time depends on the home's time zone. Write the date alone.",
        );
      }
      cells[column.index] = local;
    }
    return { number, cells };
  };
}

/** Copies the time of a date's cell to the column for it, which is `added` after the date if the file has none. */
function keepingTime(date: FileColumn, time: FileColumn, added: boolean): Step {
  return ({ number, cells: given }, complain) => {
    const cells = added ? given.toSpliced(time.index, 0, '') : [...given];
    const found = timeIn(cells[date.index])?.time;
    const own = cells[time.index]?.trim();
    if (!found || own === undefined) return { number, cells };
    if (own === '' || meansNone(own, time.field)) cells[time.index] = found;
    else {
      const reading = readTime(own);
      if ('value' in reading && reading.value !== onClock(found)) {
        complain?.(
          number,
          time,
          `"${own}": The date has another time, ${found}. Keep one of them.`,
        );
      }
    }
    return { number, cells };
  };
}

/** Notes whether a file's dates have times or zones. If they do, `apply` gives the file with them settled. */
export function datesWithTimes(table: SectionTable, columns: FileColumn[]) {
  const clocked = columns.filter(({ field }) => field.kind === 'date' || field.kind === 'time');
  const timeColumn = columnsOf(table).find(({ field }) => field.kind === 'time');
  const date = timeColumn && columns.find(({ property }) => property === 'date');
  let [zoned, timed] = [false, false];

  const see: Survey['see'] = ({ cells }) => {
    zoned ||= clocked.some(({ index }) => timeIn(cells[index])?.zone);
    timed ||= Boolean(date && timeIn(cells[date.index]));
  };

  async function apply(file: FileTable, db: Db): Promise<FileTable> {
    const steps = zoned ? [onHomeClock(clocked, await zoneFinder(db, table, columns))] : [];
    let { header, columns: all } = file;
    if (timed && date && timeColumn) {
      const own = columns.find(({ property }) => property === timeColumn.property);
      const time = own ?? { ...date, ...timeColumn, index: date.index + 1 };
      steps.push(keepingTime(date, time, !own));
      if (!own) {
        header = { ...header, cells: header.cells.toSpliced(time.index, 0, time.title) };
        all = [
          ...all.map((one) => (one.index < time.index ? one : { ...one, index: one.index + 1 })),
          time,
        ];
      }
    }
    if (steps.length === 0) return file;

    async function* settled(complain?: Complain) {
      for await (const row of file.rows)
        yield steps.reduce((line, step) => step(line, complain), row);
    }
    const errors: ImportError[] = [];
    const checked = settled((line, { title: column }, message) => {
      if (errors.length < LISTED_ERRORS) errors.push({ line, column, message });
    });
    while (!(await checked.next()).done);
    const rows = { [Symbol.asyncIterator]: () => settled() };
    return { ...file, header, columns: all, rows, errors: [...file.errors, ...errors] };
  }
  return { see, apply };
}
