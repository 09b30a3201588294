import { importLimit, type ImportError } from '@hearth/contracts';
import { refuseFile } from '../http/problem';

/** A row that holds something, and the line of the file on which it starts. */
export interface Line {
  number: number;
  cells: string[];
}

export interface Sheet {
  /** A workbook's name for it. */
  name?: string;
  /** Its first lines, among which the header is. */
  top: Line[];
  /** All its lines, from the start each time. */
  lines(): AsyncIterable<Line> | Iterable<Line>;
}

/** Is shown every row of a file once, and then says what they show together. */
export interface Survey {
  see(row: Line): void;
  notices?(): string[];
  errors?(): ImportError[];
}

/** How far down a file its header may be. */
export const HEADER_SEARCH_LINES = 25;

export const tooManyRows = () =>
  refuseFile('This file has more than 500,000 rows. Split it into smaller files.', 413);

/** For readers, which stop early and cannot yet tell the rows from the title and header above them. */
export const MAX_LINES = importLimit.rows + HEADER_SEARCH_LINES;

export const isBlank = (cells: string[]) => cells.every((cell) => cell.trim() === '');
