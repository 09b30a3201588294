import { PassThrough, pipeline, Readable } from 'node:stream';
import Papa from 'papaparse';
import { download } from '../files/downloads';
import { escapeCell } from './escaping';

export type Lines = (string | number | null)[][];

const escapeCells = (lines: Lines): Lines =>
  lines.map((cells) => cells.map((cell) => (typeof cell === 'string' ? escapeCell(cell) : cell)));

export const toCsv = (lines: Lines) =>
  Buffer.from(`${Papa.unparse(escapeCells(lines), { newline: '\n' })}\n`);

export function csvDownload(name: string, content: Buffer | Readable) {
  // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
  const marked = new PassThrough();
  marked.write('\uFEFF');
  // A failure on either side destroys both, which is all that there is to do about it.
  pipeline(Buffer.isBuffer(content) ? Readable.from(content) : content, marked, () => undefined);
  return download(marked, `${name}.csv`, 'text/csv; charset=utf-8');
}
