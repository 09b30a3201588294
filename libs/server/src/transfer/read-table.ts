import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { importLimit, type ImportError } from '@hearth/contracts';
import { refuseFile } from '../http/problem';
import type { SectionTable } from '../sections/section-table';
import { fold } from '../sections/spelling';
import { columnFinder, columnsOf, type Column } from './columns';
import { dateOrder } from './date-order';
import { dateRangeSplitter } from './date-range';
import { decimalComma } from './decimal-comma';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import { tooManyRows, type Line, type Sheet, type Survey } from './sheet';

/** One of our columns, where the file has it and what the file calls it. */
export interface FileColumn extends Column {
  index: number;
  title: string;
}

export interface FileTable {
  header: Line;
  columns: FileColumn[];
  /** Each walk reads them anew, so the file must stay until the last. */
  rows: AsyncIterable<Line>;
  rowCount: number;
  /** What the user should know of how the file was read. */
  notices: string[];
  /** Faults that only the file as a whole shows. With any, nothing may be saved. */
  errors: ImportError[];
}

type Recognizer = (cells: string[]) => number;

async function readSheets(path: string, recognized: Recognizer): Promise<Sheet[]> {
  const start = (await buffer(createReadStream(path, { end: 3 }))).toString('hex');
  if (start === '') throw refuseFile('This file is empty.');
  if (start === 'd0cf11e0') {
    throw refuseFile('Save this spreadsheet as .xlsx or CSV, without a password.', 415);
  }
  return start === '504b0304'
    ? readWorkbook(await readFile(path))
    : [await readCsv(path, recognized)];
}

/** The header is the line near the top with the most of our column names. */
function findHeader(sheets: Sheet[], sectionName: string, recognized: Recognizer) {
  const named = sheets.filter((sheet) => fold(sheet.name ?? '') === fold(sectionName));
  const [best, next] = (named.length > 0 ? named : sheets)
    .flatMap((sheet) =>
      sheet.top
        .map((header, position) => ({ sheet, header, position, score: recognized(header.cells) }))
        .toSorted((a, b) => b.score - a.score)
        .slice(0, 1),
    )
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score);
  if (best && next?.score === best.score) {
    throw refuseFile(
      `The sheets "${best.sheet.name}" and "${next.sheet.name}" both fit. Name the right one "${sectionName}".`,
    );
  }
  return best;
}

function namelessColumns(header: Line): Survey {
  const nameless = [...header.cells.keys()].filter((index) => !header.cells[index]?.trim());
  const filled = new Set<number>();
  return {
    see({ cells }) {
      for (const index of nameless) if (cells[index]?.trim()) filled.add(index);
    },
    notices: () => [...filled].map((index) => `Column ${index + 1} has no name and was not read.`),
  };
}

export async function readTable(path: string, table: SectionTable): Promise<FileTable> {
  const known = columnsOf(table);
  const columnNamed = columnFinder(known);
  const recognized: Recognizer = (cells) => new Set(cells.map(columnNamed).filter(Boolean)).size;
  const sheets = await readSheets(path, recognized);
  const located = findHeader(sheets, table.section.name, recognized);
  if (!located) {
    const names = known.map(({ header }) => header).join(', ');
    throw refuseFile(
      `No header row was found. The columns of ${table.section.name} are: ${names}.`,
    );
  }

  const { sheet, position } = located;
  const split = columnNamed('Begin date')
    ? dateRangeSplitter(located.header)
    : (line: Line) => line;
  const header = split(located.header);
  const rows = {
    async *[Symbol.asyncIterator]() {
      for await (const line of sheet.lines()) if (line.number > header.number) yield split(line);
    },
  };
  const notices = [
    ...sheets
      .filter((other) => other !== sheet && other.top.length > 0)
      .map(({ name }) => `The sheet "${name}" was not read.`),
    ...(position > 0 ? [`The lines above the header on line ${header.number} were not read.`] : []),
  ];

  const columns: FileColumn[] = [];
  for (const [index, cell] of header.cells.entries()) {
    const title = cell.trim();
    const column = columnNamed(title);
    const twin = column && columns.find(({ property }) => property === column.property);
    if (twin) {
      throw refuseFile(`The columns "${twin.title}" and "${title}" mean the same. Remove one.`);
    }
    if (column) columns.push({ ...column, index, title });
    else if (title) notices.push(`The column "${title}" is unknown and was not read.`);
  }

  const surveys = [namelessColumns(header), dateOrder(columns), decimalComma(columns)];
  let rowCount = 0;
  for await (const row of rows) {
    if (++rowCount > importLimit.rows) throw tooManyRows();
    for (const survey of surveys) survey.see(row);
  }
  notices.push(...surveys.flatMap((survey) => survey.notices?.() ?? []));
  const errors = surveys.flatMap((survey) => survey.errors?.() ?? []);
  return { header, columns, rows, rowCount, notices, errors };
}
