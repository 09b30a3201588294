import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Lines } from './csv';
import { isMistakable, LITERAL_FORMAT } from './escaping';

/** With the header, the most that a spreadsheet opens. */
export const WORKBOOK_ROWS = 1_048_575;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** The places of the cell formats in `styles`. */
const [NUMBER, TEXT, LITERAL] = [0, 1, 2];

/** What XML cannot hold goes as `_x0001_`, so text that already looks like that has its `_` written so. */
const escapeXml = (text: string) =>
  text
    .replace(
      /(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]|_(?=x[\dA-F]{4}_)/giu,
      (char) => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');

const styles = `<styleSheet xmlns="${MAIN}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="${escapeXml(LITERAL_FORMAT)}"/></numFmts>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" quotePrefix="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const relationships = (targets: Record<string, string>) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets)
    .map(
      ([type, target]) =>
        `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const fixedParts = (sheetName: string) => ({
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPES}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPES}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPES}.styles+xml"/>
</Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({
    worksheet: 'worksheets/sheet1.xml',
    styles: 'styles.xml',
  }),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets><sheet name="${escapeXml(sheetName)}" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  'xl/styles.xml': styles,
});

const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function cellXml(value: Lines[number][number], address: string): string {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const style = isMistakable(value) ? LITERAL : TEXT;
  const space = /^\s|\s$|\n/.test(value) ? ' xml:space="preserve"' : '';
  return `<c r="${address}" s="${style}" t="inlineStr"><is><t${space}>${escapeXml(value)}</t></is></c>`;
}

async function* sheetXml(numeric: boolean[], batches: AsyncIterable<Lines>) {
  // Text columns, so that Excel leaves the zeros on an id that someone types.
  const columns = numeric.map(
    (isNumber, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="22" customWidth="1" style="${isNumber ? NUMBER : TEXT}"/>`,
  );
  yield `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>`;
  let row = 0;
  const rowXml = (cells: Lines[number]) =>
    `<row r="${++row}">${cells.map((cell, index) => cellXml(cell, letters(index) + row)).join('')}</row>`;
  for await (const lines of batches) yield lines.map(rowXml).join('');
  yield '</sheetData></worksheet>';
}

/** An .xlsx file of one sheet, written as its lines come. `numeric` says which columns hold numbers. */
export async function* writeWorkbook(
  sheetName: string,
  numeric: boolean[],
  batches: AsyncIterable<Lines>,
) {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  for (const [path, xml] of Object.entries(fixedParts(sheetName)))
    zip.addBuffer(Buffer.from(XML + xml), path);
  const sheet = Readable.from(sheetXml(numeric, batches), { objectMode: false });
  zip.addReadStream(
    sheet.on('error', (error) => output.destroy(error)),
    'xl/worksheets/sheet1.xml',
  );
  zip.on('error', (error) => output.destroy(error)).end();
  try {
    yield* output as AsyncIterable<Buffer>;
  } finally {
    sheet.destroy();
  }
}
