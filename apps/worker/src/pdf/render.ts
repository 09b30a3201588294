import type { DocumentData } from '@hearth/contracts';
import pdfmake from 'pdfmake';
import type { Content } from 'pdfmake/interfaces';
import { fonts, lettered } from './fonts';
import { contentOf } from './layout';
import { colors, small } from './look';

export interface Rendering {
  document: DocumentData;
  agency: { name: string; phone: string; paperSize: 'A4' | 'Letter'; logoId: string | null };
  /** data: addresses, by file id. */
  pictures: Record<string, string>;
}

const MARGIN = 48;
const BOTTOM_ROOM = 0.87;
const paper = { A4: [595, 842], Letter: [612, 792] } as const;

const fontFiles = Object.values(fonts).flatMap((styles) => Object.values(styles));
pdfmake.setFonts(fonts);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => fontFiles.includes(path));

export function render({ document, agency, pictures }: Rendering): Promise<Buffer> {
  const { title, subtitle = '', blank = false, landscape, blocks } = document;
  const sheet = { blank, width: paper[agency.paperSize][landscape ? 1 : 0] - 2 * MARGIN };
  const mark: Content = agency.logoId
    ? { image: agency.logoId, fit: [120, 26] }
    : { text: lettered(agency.name), bold: true, fontSize: 12, color: colors.primary };
  return pdfmake
    .createPdf({
      info: { title, author: agency.name, creator: 'Hearth' },
      language: 'en-US',
      pageSize: agency.paperSize === 'A4' ? 'A4' : 'LETTER',
      pageOrientation: landscape ? 'landscape' : 'portrait',
      pageMargins: [MARGIN, 68, MARGIN, 56],
      defaultStyle: { fontSize: 10, lineHeight: 1.15, color: colors.text },
      images: pictures,
      header: {
        columns: [
          mark,
          {
            text: lettered(`${agency.name}, ${agency.phone}`),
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
      // A heading never stands alone at the foot of a page.
      pageBreakBefore: ({ headlineLevel, startPosition }) =>
        headlineLevel === 1 && startPosition.verticalRatio > BOTTOM_ROOM,
      content: [
        { text: lettered(title), fontSize: 19, bold: true },
        { text: lettered(subtitle), fontSize: 11, color: colors.muted, marginBottom: 10 },
        ...blocks.map((block) => contentOf(block, sheet)),
      ],
    })
    .getBuffer();
}
