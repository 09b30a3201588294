import { languageNames, localeOf, type Block, type Language } from '@hearth/contracts';
import type { Content, ContentCanvas, CustomTableLayout, TableCell } from 'pdfmake/interfaces';
import { fitColumns } from './columns';
import { withRoomBelow } from './keeping';
import { lettered } from './lettering';
import { accented, colors, small } from './look';
import { markGrid } from './mark-grid';
import { richContent } from './rich-text';
import { headerCell, tagged, type Role } from './structure';
import type { Wording } from './wording';

interface Sheet {
  /** The room between the margins, in points. */
  width: number;
  height: number;
  blank: boolean;
  wording: Wording;
}

const GAP = 12;
const BLANK_LINES = 4;
/** Of the page's height, which leaves room for a heading and a few lines. */
const PICTURE_SHARE = 0.7;
const SMALL_PICTURE = 110;

const ruled: CustomTableLayout = {
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  vLineWidth: () => 0,
  hLineColor: () => colors.line,
  paddingLeft: () => 0,
  paddingRight: () => GAP / 2,
  paddingTop: () => 4,
  paddingBottom: () => 4,
};

const label = (text: string) => ({ text: lettered(text), ...small });

const line = (width: number): Content => ({
  canvas: [
    { type: 'line', x1: 0, x2: width, y1: 18, y2: 18, lineWidth: 0.5, lineColor: colors.muted },
  ],
});

const tick = (ticked: boolean): ContentCanvas => ({
  canvas: [
    { type: 'rect', x: 0, y: 1.5, w: 9, h: 9, lineWidth: 0.7, lineColor: colors.muted },
    ...(ticked
      ? [
          {
            type: 'polyline' as const,
            lineWidth: 1.4,
            points: [
              { x: 1.8, y: 6 },
              { x: 3.8, y: 8.4 },
              { x: 7.6, y: 3.2 },
            ],
          },
        ]
      : []),
  ],
});

/** A list, three to a line. Its columns have a fixed width, so that one long word cannot push the rest off the page. */
function grid(cells: ((width: number) => Content)[], { width }: Sheet, gap: number): Content {
  const cellWidth = (width - 2 * GAP) / 3;
  const stack = Array.from({ length: Math.ceil(cells.length / 3) }, (_, row) => ({
    columns: cells
      .slice(row * 3, row * 3 + 3)
      .map((cell) => tagged('LI', { width: cellWidth, stack: [cell(cellWidth)] })),
    columnGap: GAP,
    unbreakable: true,
    marginBottom: gap,
  }));
  return tagged('L', { stack });
}

function table({ columns, rows, total }: Extract<Block, { kind: 'table' }>, sheet: Sheet): Content {
  const last = columns.length - 1;
  const cells = (
    texts: (string | null)[],
    style: object,
    role: Role | string = 'TD',
  ): TableCell[] =>
    texts.map((text, index) =>
      tagged(role, {
        text: lettered(text ?? ' '),
        alignment: columns[index]?.amounts ? 'right' : 'left',
        ...style,
      }),
    );
  const body = [
    cells(
      columns.map((column) => column.label),
      small,
      headerCell('Column'),
    ),
    ...rows.map((row) => cells(row, sheet.blank ? { marginTop: 8 } : {})),
  ];
  if (total)
    body.push(
      cells([sheet.wording.total, ...columns.slice(2).map(() => null), total], { bold: true }),
    );
  const { widths, fontSize } = fitColumns(
    columns.map(({ label: title, share }, index) => ({
      share,
      texts: [title, ...rows.map((row) => row[index] ?? ''), (index === last && total) || ''],
    })),
    sheet.width - (columns.length * GAP) / 2,
  );
  // A row stays whole, unless one might be taller than a page: pdfmake would lose its end.
  const linesOf = (text: string | null, index: number) =>
    (text ?? '')
      .split('\n')
      .reduce((lines, one) => lines + 1 + (one.length * fontSize) / (widths[index] ?? 1), 0);
  const dontBreakRows = rows.every((row) =>
    row.every((text, index) => linesOf(text, index) * fontSize * 2 < sheet.height),
  );
  return tagged('Table', {
    table: { headerRows: 1, dontBreakRows, widths, body },
    layout: ruled,
    fontSize,
    marginBottom: 8,
  });
}

/** A frame and bold letters, which a black-and-white copy keeps. */
function boxed({ urgent, lines }: Extract<Block, { kind: 'boxed' }>, { width }: Sheet): Content {
  const color = urgent ? colors.alarm : colors.muted;
  const stack = lines.flatMap(({ title, detail }) => [
    { text: lettered(title), bold: true, fontSize: 12.5, ...(urgent && { color }) },
    { text: lettered(detail ?? ''), marginBottom: 3 },
  ]);
  return {
    table: { widths: [width - 2 * GAP], body: [[{ stack, margin: [5, 4, 0, 2] }]] },
    layout: { hLineColor: color, vLineColor: color, hLineWidth: () => 1.5, vLineWidth: () => 1.5 },
    marginBottom: 8,
  };
}

/** Each is read from its beginning to its end. */
function sideBySide(english: string, spanish: string, { width }: Sheet): Content {
  const column = (lang: Language, html: string) =>
    tagged(
      { type: 'Sect', lang: localeOf(lang) },
      {
        width: width / 2 - GAP,
        stack: [{ ...label(languageNames[lang]), marginBottom: 3 }, richContent(html)],
      },
    );
  return { columns: [column('en', english), column('es', spanish)], columnGap: 2 * GAP };
}

function blockOf(block: Block, sheet: Sheet): Content {
  const prose = block.kind === 'text';
  const value = (text: string | null, width: number, lines = 1): Content =>
    text === null && sheet.blank
      ? Array.from({ length: lines }, () => line(width))
      : { text: lettered(text ?? '—', { prose }), ...(prose && { fullWidth: true }) };
  switch (block.kind) {
    case 'heading':
      return tagged('H2', {
        text: lettered(block.text),
        fontSize: 12.5,
        bold: true,
        ...accented,
        margin: [0, 10, 0, 5],
      });
    case 'text':
      return {
        stack: [
          block.label ? withRoomBelow(label(block.label), 30) : [],
          value(block.text, sheet.width, BLANK_LINES),
        ],
        marginBottom: 8,
      };
    case 'rich':
      return block.spanish ? sideBySide(block.html, block.spanish, sheet) : richContent(block.html);
    case 'facts':
      return grid(
        block.facts.map((fact) => (width) => [
          tagged('Lbl', label(fact.label)),
          tagged('LBody', { stack: [value(fact.value, width)] }),
        ]),
        sheet,
        8,
      );
    case 'ticks': {
      const cells = block.ticks.map((one) => (width: number): Content => ({
        columns: [
          tagged('Lbl', {
            width: 14,
            stack: [
              tagged(
                { type: 'Figure', alt: sheet.wording[one.ticked ? 'yes' : 'no'] },
                tick(one.ticked),
              ),
            ],
          }),
          tagged('LBody', { width: width - 14, text: lettered(one.label), bold: one.ticked }),
        ],
        columnGap: 0,
      }));
      return {
        stack: [{ ...label(block.label), marginBottom: 2 }, grid(cells, sheet, 2)],
        unbreakable: cells.length < 60,
        marginBottom: 8,
      };
    }
    case 'table':
      return block.grid ? markGrid(block, sheet.width) : table(block, sheet);
    case 'boxed':
      return boxed(block, sheet);

    case 'picture':
      return {
        stack: [
          label(block.label),
          tagged(
            { type: 'Figure', alt: block.label },
            {
              image: block.fileId,
              fit: [sheet.width, block.small ? SMALL_PICTURE : sheet.height * PICTURE_SHARE],
            },
          ),
        ],
        unbreakable: true,
        marginBottom: 8,
      };
  }
}

export const contentOf = (blocks: Block[], sheet: Sheet): Content[] =>
  blocks.map((block, index) => {
    const content = blockOf(block, sheet);
    if (block.kind !== 'heading') return content;
    if (block.newPage) return { stack: [content], pageBreak: 'before' };
    const overPicture = blocks[index + 1]?.kind === 'picture';
    return withRoomBelow(content, overPicture ? sheet.height * PICTURE_SHARE + 20 : undefined);
  });
