import type { CellObject, ColInfo, RowInfo, WorkSheet } from '@e965/xlsx';
import type { Spool } from '../files/spool';
import { Problem, refuseFile } from '../http/problem';
import { readOdsLayout } from './read-ods-layout';
import { HEADER_SEARCH_LINES, isBlank, type Hidden, type Line, type Sheet } from './sheet';
import { cellText, shownAsText, type Book } from './workbook-cell';
import { readSmallWorkbook, tooLarge, workbookLimit } from './workbook-size';

function linesOf(worksheet: WorkSheet, book: Book): Line[] {
  const lines: Line[] = [];
  // Both arrays have holes, so that a stray cell in a far corner costs nothing.
  for (const [row, found] of Object.entries<CellObject[]>(worksheet['!data'] ?? [])) {
    const cells: string[] = [];
    const line: Line = { number: Number(row) + 1, cells };
    for (const [column, cell] of Object.entries(found)) {
      const text = cellText(cell, book);
      if (text === '') continue;
      if (Number(column) >= workbookLimit.columns)
        throw tooLarge(`has more than ${workbookLimit.columns} columns`);
      while (cells.length < Number(column)) cells.push('');
      const shown = shownAsText(cell, book);
      if (shown) (line.asText ??= new Map()).set(cells.length, shown);
      cells.push(text);
    }
    if (!isBlank(cells)) lines.push(line);
  }
  return lines;
}

/** A row or column that was dragged shut is as hidden as one that says so. */
const hiddenOf = (sheet: boolean, rows: RowInfo[] = [], columns: ColInfo[] = []): Hidden => ({
  sheet,
  line: (number) => Boolean(rows[number - 1]?.hidden) || rows[number - 1]?.hpt === 0,
  column: (index) => Boolean(columns[index]?.hidden) || columns[index]?.width === 0,
});

async function readSheets(file: Spool, zipped: boolean): Promise<Sheet[]> {
  const bytes = await readSmallWorkbook(file, zipped);
  const ods = zipped ? await readOdsLayout(bytes) : [];
  const xlsx = await import('@e965/xlsx');
  // For the letters of an .xls file from before Unicode.
  xlsx.set_cptable(await import('@e965/xlsx/dist/cpexcel'));
  // Only with `cellStyles` does it tell which rows and columns are hidden.
  const options = {
    dense: true,
    cellStyles: true,
    cellNF: true,
    cellText: ods.length > 0,
    cellHTML: false,
  };
  const { SheetNames, Sheets, Workbook, bookType } = xlsx.read(bytes, options);
  const book = {
    formatter: xlsx.SSF,
    from1904: Boolean(Workbook?.WBProps?.date1904),
    isXlsx: bookType === 'xlsx' || bookType === 'xlsm',
  };
  return SheetNames.map((name, position) => {
    const worksheet = Sheets[name];
    if (!worksheet) throw refuseFile(`The sheet "${name}" of this workbook is damaged.`);
    const { '!rows': rows, '!cols': columns, '!merges': merges = [] } = worksheet;
    const lines = linesOf(worksheet, book);
    return {
      name: ods[position]?.name ?? name,
      top: lines.slice(0, HEADER_SEARCH_LINES),
      lines: () => lines,
      merges: merges.map(({ s, e }) => ({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c })),
      hidden:
        ods[position]?.hidden ??
        hiddenOf(Boolean(Workbook?.Sheets?.[position]?.Hidden), rows, columns),
    };
  });
}

/** Reads .xlsx and .ods, which are `zipped`, and .xls. */
export async function readWorkbook(file: Spool, zipped: boolean): Promise<Sheet[]> {
  return readSheets(file, zipped).catch((error: unknown) => {
    if (error instanceof Problem) throw error;
    throw /password|encrypt/i.test(String(error))
      ? refuseFile('This workbook has a password. Save a copy without it.', 415)
      : refuseFile('This file is damaged, or is not a CSV, .xlsx, .xls or .ods file.', 415);
  });
}
