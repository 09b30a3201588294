import { importLimit } from '@hearth/contracts';
import { fileTypeFromBuffer } from 'file-type';
import { refuseFile } from '../http/problem';
import type { SectionTable } from '../sections/section-table';
import { fold } from '../sections/spelling';
import { columnFinder, columnsOf, type Column } from './columns';
import { dateOrderNotices } from './date-order';
import { splitDateRange } from './date-range';
import { readCsv } from './read-csv';
import { readWorkbook } from './read-workbook';
import { HEADER_SEARCH_LINES, tooManyRows, type Line, type Sheet } from './sheet';

/** One of our columns, where the file has it and what the file calls it. */
export interface FileColumn extends Column {
  index: number;
  title: string;
}

export interface FileTable {
  header: Line;
  columns: FileColumn[];
  rows: Line[];
  notices: string[];
}

type Recognizer = (cells: string[]) => number;

async function readSheets(bytes: Buffer, recognized: Recognizer): Promise<Sheet[]> {
  if (bytes.length === 0) throw refuseFile('This file is empty.');
  const type = (await fileTypeFromBuffer(bytes))?.ext;
  if (type === 'cfb' || type === 'ods') {
    throw refuseFile('Save this spreadsheet as .xlsx or CSV, without a password.', 415);
  }
  return type === 'xlsx' || type === 'zip' ? readWorkbook(bytes) : [readCsv(bytes, recognized)];
}

/** The header is the line near the top with the most of our column names. */
function findHeader(sheets: Sheet[], sectionName: string, recognized: Recognizer) {
  const named = sheets.filter((sheet) => fold(sheet.name ?? '') === fold(sectionName));
  const [best, next] = (named.length > 0 ? named : sheets)
    .flatMap((sheet) =>
      sheet.lines
        .slice(0, HEADER_SEARCH_LINES)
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

export async function readTable(bytes: Buffer, table: SectionTable): Promise<FileTable> {
  const known = columnsOf(table);
  const columnNamed = columnFinder(known);
  const recognized: Recognizer = (cells) => new Set(cells.map(columnNamed).filter(Boolean)).size;
  const sheets = await readSheets(bytes, recognized);
  const located = findHeader(sheets, table.section.name, recognized);
  if (!located) {
    const names = known.map(({ header }) => header).join(', ');
    throw refuseFile(
      `No header row was found. The columns of ${table.section.name} are: ${names}.`,
    );
  }

  const { sheet, position } = located;
  const lines = { header: located.header, rows: sheet.lines.slice(position + 1) };
  const { header, rows } = columnNamed('Begin date') ? splitDateRange(lines) : lines;
  if (rows.length > importLimit.rows) throw tooManyRows();
  const notices = [
    ...sheets
      .filter((other) => other !== sheet && other.lines.length > 0)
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
    else if (rows.some(({ cells }) => cells[index]?.trim())) {
      notices.push(`Column ${index + 1} has no name and was not read.`);
    }
  }
  notices.push(...dateOrderNotices({ columns, rows }));
  return { header, columns, rows, notices };
}
