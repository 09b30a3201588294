import { parseDocument } from 'htmlparser2';
import type { Content, ContentText } from 'pdfmake/interfaces';
import { lettered } from './fonts';
import { colors } from './look';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: object }>;

const headingSizes: Record<string, number> = { h2: 12.5, h3: 11, h4: 10 };
const marks: Record<string, object> = {
  strong: { bold: true },
  em: { italics: true },
  u: { decoration: 'underline' },
  a: { decoration: 'underline', color: colors.primary },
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

function blockOf({ name, children, attribs }: Element): Content {
  const stack = blocksOf(children);
  const fontSize = headingSizes[name];
  if (fontSize) return { stack, fontSize, bold: true, headlineLevel: 1, margin: [0, 8, 0, 4] };
  if (name === 'ul') return { ul: stack, marginBottom: 2 };
  if (name === 'ol') return { ol: stack, start: Number(attribs['start'] ?? 1), marginBottom: 2 };
  if (name === 'blockquote') return { stack, marginLeft: 18 };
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
