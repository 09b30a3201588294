import { Parser } from 'htmlparser2';
import yauzl from 'yauzl';
import type { Sheet } from './sheet';
import { tooLarge, workbookLimit } from './workbook-size';

type Attributes = Record<string, string>;
type Layout = Pick<Sheet, 'name' | 'hidden'>;

/** Rows or columns in the order of the file, which writes a run of equal ones once. */
function runs() {
  const hiddenRuns: { from: number; to: number }[] = [];
  let count = 0;
  return {
    add(length: number, hidden: boolean) {
      if (hidden) hiddenRuns.push({ from: count, to: count + length });
      count += length;
    },
    isHidden(index: number) {
      let [low, high] = [0, hiddenRuns.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((hiddenRuns[middle]?.to ?? 0) <= index) low = middle + 1;
        else high = middle;
      }
      return (hiddenRuns[low]?.from ?? Infinity) <= index;
    },
  };
}

const repeats = (attributes: Attributes, what: 'rows' | 'columns') =>
  Number(attributes[`table:number-${what}-repeated`]) || 1;
const isHidden = (attributes: Attributes) =>
  (attributes['table:visibility'] ?? 'visible') !== 'visible';

function layoutParser(sheets: Layout[]): Parser {
  const hidingStyles = new Set<string | undefined>();
  let style: string | undefined;
  let [rows, columns] = [runs(), runs()];
  let [rowRepeats, cellsInTag, cells] = [1, 0, 0];

  function onopentag(tag: string, attributes: Attributes) {
    // Only a cell with something in it takes memory, once for each time that it is repeated.
    cells += cellsInTag;
    cellsInTag = tag === 'table:table-cell' ? rowRepeats * repeats(attributes, 'columns') : 0;
    if (tag === 'table:covered-table-cell') cells += repeats(attributes, 'columns');
    if (cells > workbookLimit.cells) throw tooLarge('has more than a million cells');

    if (tag === 'style:style') style = attributes['style:name'];
    if (tag === 'style:table-properties' && attributes['table:display'] === 'false')
      hidingStyles.add(style);
    if (tag === 'table:table-column')
      columns.add(repeats(attributes, 'columns'), isHidden(attributes));
    if (tag === 'table:table-row') {
      rowRepeats = repeats(attributes, 'rows');
      rows.add(rowRepeats, isHidden(attributes));
    }
    if (tag === 'table:table') {
      const { isHidden: row } = (rows = runs());
      const { isHidden: column } = (columns = runs());
      const sheet = hidingStyles.has(attributes['table:style-name']);
      const line = (number: number) => row(number - 1);
      sheets.push({ name: attributes['table:name'], hidden: { sheet, line, column } });
    }
  }
  function onclosetag(_tag: string, selfClosing: boolean) {
    if (!selfClosing) cells += cellsInTag;
    cellsInTag = 0;
  }
  return new Parser({ onopentag, onclosetag }, { xmlMode: true });
}

/** What each sheet of an .ods file hides, which SheetJS does not tell. Nothing, for another zipped workbook. */
export async function readOdsLayout(bytes: Buffer): Promise<Layout[]> {
  const sheets: Layout[] = [];
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    if (String(entry.fileNameRaw) !== 'content.xml') continue;
    const parser = layoutParser(sheets);
    const xml = await zip.openReadStreamPromise(entry);
    for await (const piece of xml.setEncoding('utf8')) parser.write(piece);
  }
  return sheets;
}
