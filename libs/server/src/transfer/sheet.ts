import type { ImportError } from '@hearth/contracts';

/** A row that holds something, and the line of the file on which it starts. */
export interface Line {
  number: number;
  cells: string[];
  /** By index: what a workbook shows, where a column of text wants that and not the number behind it. */
  asText?: Map<number, string>;
}

/** Cells that a workbook shows as one, by the numbers of their lines and the indexes of their columns. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** What a workbook keeps out of sight. */
export interface Hidden {
  sheet: boolean;
  line(number: number): boolean;
  column(index: number): boolean;
}

export interface Sheet {
  /** Its first lines, among which the header is. */
  top: Line[];
  /** All its lines, from the start each time. */
  lines(): AsyncIterable<Line> | Iterable<Line>;
  /** These three are a workbook's. */
  name?: string;
  merges?: Merge[];
  hidden?: Hidden;
}

/** Is shown every row of a file once, and then says what they show together. */
export interface Survey {
  see(row: Line): void;
  notices?(): string[];
  errors?(): ImportError[];
}

/** Counts our column names in a row. */
export type Recognizer = (cells: string[]) => number;

/** How far down a file its header may be. */
export const HEADER_SEARCH_LINES = 25;

/** How many errors of one kind are kept. Any one of them stops an import. */
export const LISTED_ERRORS = 1000;

export const isBlank = (cells: string[]) => cells.every((cell) => cell.trim() === '');

/** "Line 4", "Lines 4, 7, and 9", or the first ten and how many more. */
export function nameLines(numbers: number[]): string {
  const more = numbers.length > 10 ? [`${numbers.length - 10} more`] : [];
  const named = new Intl.ListFormat('en-US').format([...numbers.slice(0, 10).map(String), ...more]);
  return `${numbers.length === 1 ? 'Line' : 'Lines'} ${named}`;
}
