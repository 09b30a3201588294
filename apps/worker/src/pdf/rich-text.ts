import { parseDocument } from 'htmlparser2';
import type { Content, ContentText, TableCell } from 'pdfmake/interfaces';
import { withRoomBelow } from './keeping';
import { lettered } from './lettering';
import { accented, colors } from './look';
import { headerCell, tagged, type Role } from './structure';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: object }>;

const headingSizes: Record<string, number> = { h2: 12.5, h3: 11, h4: 10 };
const marks: Record<string, object> = {
  strong: { bold: true },
  em: { italics: true },
  u: { decoration: 'underline' },
  a: { decoration: 'underline', ...accented },
};

const isElement = (node: Node): node is Element => 'attribs' in node;
const isBlock = (node: Node): node is Element =>
  isElement(node) && !(node.name in marks) && node.name !== 'br';

function runsOf(node: Node, style: object = {}): ContentText[] {
  if (!isElement(node)) {
    const words = 'data' in node ? node.data.replace(/[ \t\r\n]+/g, ' ') : '';
    return lettered(words).map((run) => ({ ...run, ...style }));
  }
  if (node.name === 'br') return [{ text: '\n' }];
  const { href = '' } = node.attribs;
  const own = { ...style, ...marks[node.name], ...(/^\w+:/.test(href) && { link: href }) };
  const runs = node.children.flatMap((child) => runsOf(child, own));
  // A block inside a link or a mark still ends its line.
  return isBlock(node) ? [...runs, { text: '\n' }] : runs;
}

const inside = (nodes: Node[], ...names: string[]) =>
  nodes.filter(isElement).filter(({ name }) => names.includes(name));

/** pdfmake wants an empty cell in each place that a span covers, and rows of one length. */
function tableOf(nodes: Node[]): Content {
  const rows = inside(nodes, 'tr');
  const grid: TableCell[][] = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    const header = headerCell(inside(row.children, 'td').length > 0 ? 'Row' : 'Column');
    for (const { name, attribs, children } of inside(row.children, 'th', 'td')) {
      while (grid[top]?.[left]) left++;
      const colSpan = Number(attribs['colspan'] ?? 1);
      const covered = grid.slice(top, top + Number(attribs['rowspan'] ?? 1));
      for (const cells of covered)
        for (let more = 0; more < colSpan; more++) cells[left + more] = {};
      const rowSpan = covered.length;
      const { type, attributes }: Role = name === 'th' ? header : { type: 'TD' };
      const role = {
        type,
        attributes: { ...attributes, O: 'Table', ColSpan: colSpan, RowSpan: rowSpan },
      };
      const cell = { stack: blocksOf(children), bold: name === 'th', colSpan, rowSpan };
      covered[0]?.splice(left, 1, tagged(role, cell));
    }
  }
  const length = Math.max(0, ...grid.map((cells) => cells.length));
  // Words that stand in no cell are still part of the text.
  const loose = blocksOf(nodes.filter((node) => !rows.includes(node as Element)));
  if (length === 0) return loose;
  const body = grid.map((cells) =>
    Array.from({ length }, (_, place) => cells[place] ?? tagged('TD', { text: [] })),
  );
  const layout = {
    hLineWidth: () => 0.5,
    vLineWidth: () => 0.5,
    hLineColor: colors.line,
    vLineColor: colors.line,
  };
  return [
    ...loose,
    tagged('Table', {
      table: { widths: Array<string>(length).fill(`${100 / length}%`), body },
      layout,
      marginBottom: 6,
    }),
  ];
}

function blockOf({ name, children, attribs, parent }: Element): Content {
  if (name === 'table') return tableOf(children);
  const fontSize = headingSizes[name];
  if (fontSize) {
    const text = children.flatMap((child) => runsOf(child));
    const heading = tagged(name.toUpperCase(), {
      text,
      fontSize,
      bold: true,
      margin: [0, 8, 0, 4],
    });
    // In a cell or a list, the room would stay empty.
    return parent?.parent ? heading : withRoomBelow(heading);
  }
  const stack = blocksOf(children);
  if (name === 'ul') return { ul: stack, marginBottom: 2 };
  if (name === 'ol') return { ol: stack, start: Number(attribs['start'] ?? 1), marginBottom: 2 };
  if (name === 'blockquote') return tagged('BlockQuote', { stack, marginLeft: 18 });
  return { stack, marginBottom: name === 'p' ? 5 : 0 };
}

/** Words that stand between blocks make a paragraph of their own. */
function blocksOf(nodes: Node[]): Content[] {
  const groups: (Element | ContentText[])[] = [];
  for (const node of nodes) {
    const last = groups.at(-1);
    if (isBlock(node)) groups.push(node);
    else if (Array.isArray(last)) last.push(...runsOf(node));
    else groups.push(runsOf(node));
  }
  return groups.flatMap((group): Content[] => {
    if (!Array.isArray(group)) return [blockOf(group)];
    return group.some(({ text }) => String(text).trim()) ? [{ text: group }] : [];
  });
}

/** Draws the tags that the sanitizer keeps. */
export const richContent = (html: string): Content => ({
  stack: blocksOf(parseDocument(html).children),
  marginBottom: 6,
});
