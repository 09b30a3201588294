import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import Papa from 'papaparse';
import { refuseFile } from '../http/problem';
import { HEADER_SEARCH_LINES, isBlank, MAX_LINES, tooManyRows } from './sheet';
import type { Line, Sheet } from './sheet';

/** What Excel saves in the United States. Among all encodings, "Muñoz" is often taken for Polish. */
const includeEncodings = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];

function decode(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  if (!encoding) throw refuseFile('This is not a CSV or .xlsx file.', 415);
  return iconv.decode(bytes, encoding);
}

/** `recognized` counts the known column names in a row. The right separator reveals the most. */
export function readCsv(bytes: Buffer, recognized: (cells: string[]) => number): Sheet {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  const top = text.slice(0, 65_536).replace(/\n[\s,;|]*\n/g, '\n');
  const revealed = (delimiter: string) => {
    const { data } = Papa.parse<string[]>(top, { delimiter, preview: HEADER_SEARCH_LINES });
    return Math.max(0, ...data.map(recognized));
  };
  const [delimiter] = [',', ';', '\t', '|'].toSorted((a, b) => revealed(b) - revealed(a));

  const lines: Line[] = [];
  let number = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) {
        throw refuseFile(`Line ${number} opens a quotation mark that is not closed properly.`);
      }
      if (!isBlank(cells)) lines.push({ number, cells });
      if (lines.length > MAX_LINES) throw tooManyRows();
      number += cells.join('').split('\n').length;
    },
  });
  return { lines };
}
