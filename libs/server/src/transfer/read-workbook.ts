import type { Cell, CellValue } from 'exceljs';
import { unzipSync } from 'fflate';
import { Problem, refuseFile } from '../http/problem';
import {
  HEADER_SEARCH_LINES,
  isBlank,
  MAX_LINES,
  tooManyRows,
  type Line,
  type Sheet,
} from './sheet';

const MAX_UNPACKED_BYTES = 300 * 1024 * 1024;

/** Loading a workbook is slow and holds it all in memory, so its size is checked on the bare XML. */
function refuseOversize(bytes: Buffer): void {
  let unpacked = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MAX_UNPACKED_BYTES) {
        throw refuseFile('This workbook unpacks to more than 300 MB. Save it as CSV.', 413);
      }
      return /^xl\/worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  for (const xml of Object.values(sheets)) {
    const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length);
    let rows = 0;
    for (let at = text.indexOf('</v>'); at >= 0; at = text.indexOf('</v>', at)) {
      if (++rows > MAX_LINES) throw tooManyRows();
      at = text.indexOf('</row>', at);
      if (at < 0) break;
    }
  }
}

function valueText(value: CellValue, cell: Cell): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#DATE';
  if (typeof value === 'number') {
    const digits = String(Number(value.toPrecision(15)));
    // A format of zeros is how a spreadsheet keeps 004101 from showing as 4101.
    return /^0+$/.test(cell.numFmt) ? digits.padStart(cell.numFmt.length, '0') : digits;
  }
  if (typeof value !== 'object') return String(value);
  if ('error' in value) return value.error;
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  if ('hyperlink' in value) return valueText(value.text, cell);
  if (cell.result === undefined) {
    throw refuseFile(
      `The formula in ${cell.address} has no value. Open the file and save it again.`,
    );
  }
  return valueText(cell.result, cell);
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const { default: excel } = await import('exceljs');
  const workbook = new excel.Workbook();
  try {
    refuseOversize(bytes);
    await workbook.xlsx.load(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw error instanceof Problem ? error : refuseFile('This workbook is damaged.');
  }
  return workbook.worksheets.map((worksheet) => {
    const lines: Line[] = [];
    worksheet.eachRow((row, number) => {
      const cells = Array.from({ length: row.cellCount }, (_, index) => {
        const cell = row.findCell(index + 1);
        return cell ? valueText(cell.value, cell) : '';
      });
      if (!isBlank(cells)) lines.push({ number, cells });
    });
    return { name: worksheet.name, top: lines.slice(0, HEADER_SEARCH_LINES), lines: () => lines };
  });
}
