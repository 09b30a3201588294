// What a screen reader follows (ISO 32000-1, 14.8): a tree of headings, paragraphs, lists, tables and pictures.
import type { Content } from 'pdfmake/interfaces';

export interface Role {
  /** A standard structure type, or Artifact for what is only decoration. */
  type: string;
  alt?: string;
  lang?: string;
  /** What is read in place of what is drawn. */
  actual?: string;
  attributes?: Record<string, string | number>;
}

export interface Part extends Role {
  parts: Part[];
}

/** A run of text, a picture or a shape. pdfmake hands `part` on to what it draws of it. */
export interface Drawn {
  part?: Part;
}

interface Node extends Drawn {
  role?: Role;
  text?: (Drawn & { text: string })[];
  image?: string;
  canvas?: Drawn[];
  stack?: Node[];
  columns?: Node[];
  ul?: Node[];
  ol?: Node[];
  table?: { body: Node[][] };
}

/** Says what some content is. Words that are given no role make a paragraph. */
export const tagged = <C extends Content & object>(role: Role | string, content: C): C =>
  Object.assign(content, { role: typeof role === 'string' ? { type: role } : role });

export const headerCell = (Scope: 'Column' | 'Row'): Role => ({
  type: 'TH',
  attributes: { O: 'Table', Scope },
});

/** The parts of some content, in the order of reading. Each of its runs, pictures and shapes is told its own. */
export function structureOf(content: Content): Part {
  let level = 0;
  function add(parent: Part, role: Role): Part {
    const part = { ...role, parts: [] };
    // A heading may not skip a level, as one in an agency's text can.
    if (/^H\d$/.test(role.type))
      part.type = `H${(level = Math.min(+role.type.slice(1), level + 1))}`;
    parent.parts.push(part);
    return part;
  }

  function list(items: Node[], parent: Part, ListNumbering: string) {
    const all = add(parent, { type: 'L', attributes: { O: 'List', ListNumbering } });
    for (const item of items) {
      const one = add(all, { type: 'LI' });
      // For its number, which pdfmake writes.
      item.part = add(one, { type: 'Lbl' });
      visit(item, add(one, { type: 'LBody' }));
    }
  }

  function visit(node: Node | Node[], parent: Part): void {
    if (Array.isArray(node)) return node.forEach((one) => visit(one, parent));
    if (node.role?.type === 'Artifact') return;
    const own = node.role ? add(parent, node.role) : parent;
    if (node.text) {
      const part = node.role ? own : add(own, { type: 'P' });
      for (const run of node.text) run.part = part;
    } else if (node.image) node.part = own;
    else if (node.canvas && node.role) for (const shape of node.canvas) shape.part = own;
    else if (node.ul) list(node.ul, own, 'Disc');
    else if (node.ol) list(node.ol, own, 'Decimal');
    else if (node.table && node.role?.type === 'Table')
      for (const row of node.table.body) visit(row, add(own, { type: 'TR' }));
    else visit(node.stack ?? node.columns ?? node.table?.body.flat() ?? [], own);
  }

  const document = { type: 'Document', parts: [] };
  visit(content as Node, document);
  return document;
}
