import { Readable } from 'node:stream';
import Papa from 'papaparse';
import { download } from '../files/downloads';
import { escapeCell } from './escaping';

type Lines = (string | number | null)[][];

export const escapeCells = (lines: Lines): Lines =>
  lines.map((cells) => cells.map((cell) => (typeof cell === 'string' ? escapeCell(cell) : cell)));

export const toCsv = (lines: Lines) =>
  Buffer.from(`${Papa.unparse(escapeCells(lines), { newline: '\n' })}\n`);

export function csvDownload(name: string, content: Buffer) {
  // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark.
  const marked = Readable.from([Buffer.from('\uFEFF'), content]);
  return download(marked, `${name}.csv`, 'text/csv; charset=utf-8');
}
