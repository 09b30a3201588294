import type { Block } from '@hearth/contracts';
import type { Content } from 'pdfmake/interfaces';
import { lettered } from './lettering';
import { colors } from './look';
import { headerCell, tagged } from './structure';

const [PADDING, RULE] = [1, 0.5];

/** A table of many narrow boxes, such as the days of a month. Its first column names each row. */
export function markGrid(
  { columns, rows }: Extract<Block, { kind: 'table' }>,
  width: number,
): Content {
  const shares = columns.reduce((sum, { share }) => sum + share, 0);
  const room = width - columns.length * (2 * PADDING + RULE) - RULE;
  const cells = (texts: (string | null)[], head = false) =>
    texts.map((text, index) =>
      tagged(head ? headerCell('Column') : index === 0 ? headerCell('Row') : 'TD', {
        text: lettered(text ?? ' '),
        bold: head,
        ...(index === 0
          ? { fontSize: 8, marginLeft: 2 }
          : { fontSize: 7, alignment: 'center' as const }),
      }),
    );
  return tagged('Table', {
    table: {
      headerRows: 1,
      dontBreakRows: true,
      widths: columns.map(({ share }) => (room * share) / shares),
      body: [
        cells(
          columns.map(({ label }) => label),
          true,
        ),
        ...rows.map((row) => cells(row)),
      ],
    },
    layout: {
      ...{ hLineWidth: () => RULE, vLineWidth: () => RULE },
      ...{ hLineColor: colors.line, vLineColor: colors.line },
      ...{ paddingLeft: () => PADDING, paddingRight: () => PADDING },
    },
    marginBottom: 8,
  });
}
