import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import Papa from 'papaparse';
import type { Spool } from '../files/spool';
import { refuseFile } from '../http/problem';
import { refuseGarbled } from './garbled-text';
import { HEADER_SEARCH_LINES, isBlank, type Line, type Recognizer, type Sheet } from './sheet';

/** What Excel saves in the United States. Among all encodings, "Muñoz" is often taken for Polish. */
const includeEncodings = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252'];
/** A row may span this many pieces of 64 KB. The parser reads an unfinished row again with each. */
const PIECES_IN_A_ROW = 16;

async function inspect(file: Spool) {
  const bytes = await file.read();
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length });
  if (!encoding) throw refuseFile('This is not a CSV, .xlsx, .xls or .ods file.', 415);
  return { encoding, certain: /^utf-16/i.test(encoding) || isUtf8(bytes) };
}

/** The text in pieces, with one kind of line end. */
async function* textOf(file: Spool, encoding: string): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const piece of file.stream().compose(iconv.decodeStream(encoding))) {
    const text = String(piece);
    yield text.slice(afterReturn && text.startsWith('\n') ? 1 : 0).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
  }
}

/** The rows of each piece. Papa's own stream is too slow, since it parses a piece anew after each pause. */
function parsed(text: Readable, delimiter: string): AsyncIterable<Papa.ParseResult<string[]>> {
  const results = new Readable({ objectMode: true, highWaterMark: 1, read: () => text.resume() });
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    chunk: (result) => results.push(result) || text.pause(),
    complete: () => results.push(null),
    error: (error) => results.destroy(error),
  });
  return results.once('close', () => text.destroy());
}

async function* linesOf(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Line> {
  let number = 1;
  let unfinished = 0;
  for await (const { data, errors } of parsed(Readable.from(text), delimiter)) {
    unfinished = data.length > 0 ? 0 : unfinished + 1;
    if (unfinished > PIECES_IN_A_ROW) {
      throw refuseFile(
        `Line ${number} is longer than 1 MB, or opens a quotation mark that is not closed.`,
      );
    }
    for (const [row, cells] of data.entries()) {
      if (row === errors[0]?.row) {
        throw refuseFile(`Line ${number} opens a quotation mark that is not closed properly.`);
      }
      if (!isBlank(cells)) yield { number, cells };
      number += 1;
      for (const cell of cells) if (cell.includes('\n')) number += cell.split('\n').length - 1;
    }
  }
}

/** The right separator is the one that reveals the most of our column names. */
export async function readCsv(file: Spool, recognized: Recognizer): Promise<Sheet> {
  const { encoding, certain } = await inspect(file);
  let start = '';
  for await (const piece of textOf(file, encoding)) {
    start = (start + piece).replace(/\n[\s,;|]*\n/g, '\n');
    if (start.length > 65_536) break;
  }
  if (/^\s*<(\?xml|!doctype|html|head|meta|style|div|table)\b/i.test(start)) {
    throw refuseFile(
      'This is a web page or XML. Open it in a spreadsheet, and save it as .xlsx.',
      415,
    );
  }
  const revealed = (delimiter: string) => {
    const { data } = Papa.parse<string[]>(start, { delimiter, preview: HEADER_SEARCH_LINES });
    return Math.max(0, ...data.map(recognized));
  };
  const [delimiter = ','] = [',', ';', '\t', '|'].toSorted((a, b) => revealed(b) - revealed(a));

  const lines = () => linesOf(textOf(file, encoding), delimiter);
  if (!certain) await refuseGarbled(lines());
  const top: Line[] = [];
  for await (const line of lines()) if (top.push(line) === HEADER_SEARCH_LINES) break;
  return { top, lines };
}
