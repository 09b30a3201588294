import { localeOf, type DocumentData, type Language } from '@hearth/contracts';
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
import { markWhatIsDrawn, writeStructure } from './marking';
import { shapeWithHarfBuzz } from './shaping';
import { structureOf, tagged } from './structure';
import type { Wording } from './wording';

export interface Rendering {
  document: DocumentData | Award;
  language: Language;
  wording: Wording;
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
markWhatIsDrawn();

function letterhead({ agency, wording }: Rendering): Content {
  const mark: Content = agency.logoId
    ? tagged({ type: 'Figure', alt: wording.logo }, { image: agency.logoId, fit: [120, 26] })
    : tagged('Artifact', { text: lettered(agency.name), bold: true, fontSize: 12, ...accented });
  const text = lettered([agency.name, agency.phone].filter(Boolean).join(', '));
  return {
    columns: [mark, { text, alignment: 'right', marginTop: 3, ...small }],
    margin: [MARGIN, 28, MARGIN, 0],
  };
}

function recordPages(
  { title, subtitle = '', blank = false, blocks }: DocumentData,
  { wording }: Rendering,
  [width, height]: readonly [number, number],
): TDocumentDefinitions {
  const sheet = { blank, wording, width: width - 2 * MARGIN, height: height - TOP - BOTTOM };
  const pageOf = (page: number, pages: number) =>
    wording.page.replace('{page}', String(page)).replace('{pages}', String(pages));
  return {
    pageMargins: [MARGIN, TOP, MARGIN, BOTTOM],
    defaultStyle: { fontSize: TEXT_SIZE, lineHeight: 1.15, color: colors.text },
    footer: (page, pages) => ({
      columns: [
        { text: lettered([title, subtitle].filter(Boolean).join(': ')), ...small },
        { text: pageOf(page, pages), width: 80, alignment: 'right', ...small },
      ],
      margin: [MARGIN, 18, MARGIN, 0],
    }),
    content: [
      tagged('H1', { text: lettered(title), fontSize: 19, bold: true }),
      { text: lettered(subtitle), fontSize: 11, color: colors.muted, marginBottom: 10 },
      ...contentOf(blocks, sheet),
    ],
  };
}

export async function render(rendering: Rendering): Promise<Buffer> {
  const { document, agency, pictures, wording, language } = rendering;
  const landscape = !('blocks' in document) || document.landscape;
  const [short, long] = paper[agency.paperSize];
  const size = landscape ? ([long, short] as const) : ([short, long] as const);
  // The letterhead is read on the first page only.
  const first = 'blocks' in document ? letterhead(rendering) : [];
  const pages: TDocumentDefinitions =
    'blocks' in document
      ? {
          ...recordPages(document, rendering, size),
          header: (page) => (page === 1 ? first : letterhead(rendering)),
        }
      : awardPage(document, agency, size, wording);
  const structure = structureOf([first, pages.content]);
  const pdf = pdfmake.createPdf({
    info: { title: document.title, author: agency.name, creator: 'Hearth' },
    ...{ version: '1.7', tagged: true, displayTitle: true },
    language: localeOf(language),
    pageSize: agency.paperSize === 'A4' ? 'A4' : 'LETTER',
    pageOrientation: landscape ? 'landscape' : 'portrait',
    images: pictures,
    styles: { [accented.style]: { color: agency.color } },
    ...pages,
  });
  writeStructure(await pdf.getStream(), structure);
  return pdf.getBuffer();
}
