import type { FileHandle } from 'node:fs/promises';
import { importLimit } from '@hearth/contracts';
import type { Db } from '../database/database';
import { spoolOf } from '../files/spool';
import { refuseFile } from '../http/problem';
import type { SectionTable } from '../sections/section-table';
import { asShown } from './as-shown';
import { columnFinder, columnsOf } from './columns';
import { dateOrder } from './date-order';
import { dateRangeSplitter, isRangeTitle } from './date-range';
import { datesWithTimes } from './dates-with-times';
import { decimalComma } from './decimal-comma';
import type { FileColumn, FileTable } from './file-table';
import { findHeader } from './find-header';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import type { Line, Recognizer, Sheet, Survey } from './sheet';
import { totalsRows } from './totals-rows';

type ColumnFinder = ReturnType<typeof columnFinder>;

/** The first bytes of .xlsx and .ods, and of .xls. */
const [ZIP, COMPOUND_FILE] = ['504b0304', 'd0cf11e0'];

export async function readSheets(file: FileHandle, recognized: Recognizer): Promise<Sheet[]> {
  const spool = await spoolOf(file);
  if (spool.size === 0) throw refuseFile('This file is empty.');
  const start = (await file.read(Buffer.alloc(4), 0, 4, 0)).buffer.toString('hex');
  if (start === ZIP || start === COMPOUND_FILE) return readWorkbook(spool, start === ZIP);
  return [await readCsv(spool, recognized)];
}

function columnsIn(
  { cells }: Line,
  columnNamed: ColumnFinder,
  key: readonly string[],
): FileColumn[] {
  const columns: FileColumn[] = [];
  for (const [index, cell] of cells.entries()) {
    const title = cell.trim();
    const column = columnNamed(title);
    const twin = column && columns.find(({ property }) => property === column.property);
    if (twin) {
      throw refuseFile(`The columns "${twin.title}" and "${title}" mean the same. Remove one.`);
    }
    if (column) columns.push({ ...column, index, title, inKey: key.includes(column.property) });
  }
  return columns;
}

function unreadColumns(header: Line, columns: FileColumn[]): Survey {
  const titles = header.cells.map((cell) => cell.trim());
  const unknown = titles.filter(
    (title, index) => title && !columns.some((one) => one.index === index),
  );
  const nameless = new Set<number>();
  return {
    see: ({ cells }) =>
      cells.forEach((cell, index) => titles[index] === '' && cell.trim() && nameless.add(index)),
    notices: () => [
      ...unknown.map((title) => `The column "${title}" is unknown and was not read.`),
      ...[...nameless].map((index) => `Column ${index + 1} has no name and was not read.`),
    ],
  };
}

/** Finds a section's table in a CSV file or a workbook, and walks it once for what only the whole shows. */
export async function readTable(file: FileHandle, table: SectionTable, db: Db): Promise<FileTable> {
  const { name, key } = table.section;
  const known = columnsOf(table);
  const columnNamed = columnFinder(known);
  const recognized: Recognizer = (cells) => new Set(cells.map(columnNamed).filter(Boolean)).size;
  const sheets = await readSheets(file, recognized);
  const located = findHeader(sheets, name, recognized);
  if (!located) {
    const names = known.map(({ header }) => header).join(', ');
    throw refuseFile(`No header row was found. The columns of ${name} are: ${names}.`);
  }

  const { sheet, position, header: written } = located;
  const begin = columnNamed('Begin date');
  const split = begin ? dateRangeSplitter(written) : (line: Line) => line;
  const header = split(written);
  const columns = columnsIn(header, columnNamed, key);
  const asWritten = columnsIn(
    written,
    (title) => (isRangeTitle(title) ? begin : columnNamed(title)),
    key,
  );
  const shown = sheet.name === undefined ? undefined : await asShown(sheet, written, asWritten);
  async function* rowsWithout(skipped: Set<number>) {
    for await (const line of shown?.rows ?? sheet.lines()) {
      if (line.number > header.number && !skipped.has(line.number)) yield split(line);
    }
  }

  const totals = totalsRows(
    columns,
    columns.find(({ field }) => field === table.owner.number),
  );
  const times = datesWithTimes(table, columns);
  const order = dateOrder(columns, sheet.top.slice(0, position));
  const surveys: Survey[] = [
    unreadColumns(header, columns),
    totals,
    order,
    decimalComma(columns),
    times,
  ];
  let count = 0;
  for await (const row of rowsWithout(new Set())) {
    if (++count > importLimit.rows) {
      throw refuseFile('This file has more than 500,000 rows. Split it into smaller files.', 413);
    }
    for (const survey of surveys) survey.see(row);
  }

  const skipped = new Set(totals.lines());
  const notices = [
    ...sheets
      .filter((other) => other !== sheet && other.top.length > 0)
      .map(
        (other) => `The ${other.hidden?.sheet ? 'hidden ' : ''}sheet "${other.name}" was not read.`,
      ),
    ...(position > 0 ? [`The lines above the header on line ${header.number} were not read.`] : []),
    ...(shown?.notices ?? []),
    ...surveys.flatMap((survey) => survey.notices?.() ?? []),
  ];
  const errors = [
    ...(shown?.errors ?? []),
    ...surveys.flatMap((survey) => survey.errors?.() ?? []),
  ];
  const rows = { [Symbol.asyncIterator]: () => rowsWithout(skipped) };
  return times.apply(
    {
      header,
      columns,
      rows,
      rowCount: count - skipped.size,
      notices,
      errors,
    },
    db,
  );
}
