import type { DocumentData } from '@hearth/contracts';
import type { Award } from '@hearth/server/outbox';
import pdfmake from 'pdfmake';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { awardPage } from './award';
import { shareFontTables } from './font-tables';
import { fonts } from './fonts';
import { contentOf } from './layout';
import { lettered } from './lettering';
import { finishEachLine } from './lines';
import { accented, colors, small, TEXT_SIZE } from './look';
import { shapeWithHarfBuzz } from './shaping';

export interface Rendering {
  document: DocumentData | Award;
  agency: {
    name: string;
    phone: string;
    color: string;
    paperSize: 'A4' | 'Letter';
    logoId: string | null;
  };
  /** data: addresses, by file id. */
  pictures: Record<string, string>;
}

const MARGIN = 48;
const [TOP, BOTTOM] = [68, 56];
const paper = { A4: [595, 842], Letter: [612, 792] } as const;

const fontFiles = Object.values(fonts).flatMap((styles) => Object.values(styles));
pdfmake.setFonts(fonts);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => fontFiles.includes(path));
shareFontTables();
shapeWithHarfBuzz();
finishEachLine();

function recordPages(
  { title, subtitle = '', blank = false, blocks }: DocumentData,
  agency: Rendering['agency'],
  [width, height]: readonly [number, number],
): TDocumentDefinitions {
  const sheet = { blank, width: width - 2 * MARGIN, height: height - TOP - BOTTOM };
  const mark: Content = agency.logoId
    ? { image: agency.logoId, fit: [120, 26] }
    : { text: lettered(agency.name), bold: true, fontSize: 12, ...accented };
  return {
    pageMargins: [MARGIN, TOP, MARGIN, BOTTOM],
    defaultStyle: { fontSize: TEXT_SIZE, lineHeight: 1.15, color: colors.text },
    header: {
      columns: [
        mark,
        {
          text: lettered([agency.name, agency.phone].filter(Boolean).join(', ')),
          alignment: 'right',
          marginTop: 3,
          ...small,
        },
      ],
      margin: [MARGIN, 28, MARGIN, 0],
    },
    footer: (page, pages) => ({
      columns: [
        { text: lettered([title, subtitle].filter(Boolean).join(': ')), ...small },
        { text: `Page ${page} of ${pages}`, width: 70, alignment: 'right', ...small },
      ],
      margin: [MARGIN, 18, MARGIN, 0],
    }),
    content: [
      { text: lettered(title), fontSize: 19, bold: true },
      { text: lettered(subtitle), fontSize: 11, color: colors.muted, marginBottom: 10 },
      ...contentOf(blocks, sheet),
    ],
  };
}

export function render({ document, agency, pictures }: Rendering): Promise<Buffer> {
  const landscape = !('blocks' in document) || document.landscape;
  const [short, long] = paper[agency.paperSize];
  const size = landscape ? ([long, short] as const) : ([short, long] as const);
  return pdfmake
    .createPdf({
      info: { title: document.title, author: agency.name, creator: 'Hearth' },
      language: 'en-US',
      pageSize: agency.paperSize === 'A4' ? 'A4' : 'LETTER',
      pageOrientation: landscape ? 'landscape' : 'portrait',
      images: pictures,
      styles: { [accented.style]: { color: agency.color } },
      ...('blocks' in document
        ? recordPages(document, agency, size)
        : awardPage(document, agency, size)),
    })
    .getBuffer();
}
