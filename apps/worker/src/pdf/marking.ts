// pdfmake writes no structure. This ties all that it draws to a part, or marks it as decoration.
import { prototypeOf } from './pdfmake-parts';
import type { Drawn, Part } from './structure';

interface Inline extends Drawn {
  text: string;
  level?: number;
  link?: string | null;
  /** A table's head is drawn again on each page, and read once. */
  drawn?: boolean;
}

interface Line {
  inlines: Inline[];
  getHeight(): number;
  getAscenderHeight(): number;
}

type Element = PDFKit.PDFStructureElement & { dictionary: { data: { A?: object } } };
type Document = PDFKit.PDFDocument;

interface Renderer {
  pdfDocument: Document;
  renderLine(line: Line, x: number, y: number): void;
  renderVector(shape: Drawn): void;
  renderImage(picture: Drawn): void;
}

const elements = new WeakMap<Part, Element>();

function elementOf(document: Document, part: Part): Element {
  let element = elements.get(part);
  if (!element) {
    const { type, alt, lang, actual } = part;
    element = document.struct(type, { alt, lang, actual }) as Element;
    if (part.attributes) element.dictionary.data.A = part.attributes;
    elements.set(part, element);
  }
  return element;
}

function mark(document: Document, part: Part | undefined, draw: () => void): void {
  if (part) elementOf(document, part).add(document.markStructureContent(part.type));
  else document.markContent('Artifact');
  draw();
  document.endMarkedContent();
}

/** A part of its paragraph: a link, with the area that is clicked, or words whose letters are drawn from the last to the first. */
function markPiece(document: Document, inline: Inline, draw: () => void): void {
  const { part, text, link, level = 0 } = inline;
  const actual = level % 2 ? text : undefined;
  if (!part || !(link || actual)) return mark(document, part, draw);
  const piece = { type: link ? 'Link' : 'Span', actual, parts: [] };
  const structParent = elementOf(document, piece);
  elementOf(document, part).add(structParent);
  const plain = document.link.bind(document);
  document.link = (x, y, width, height, url) => {
    // PDFKit would write a plain string as a name.
    const options = { structParent, Contents: Object(text) as object } as object;
    return plain(x, y, width, height, url, options);
  };
  mark(document, piece, draw);
  document.link = plain;
}

function markLines(renderers: Renderer): void {
  const { renderLine } = renderers;
  renderers.renderLine = function (line, x, y) {
    const document = this.pdfDocument;
    const [first] = line.inlines;
    const read = first?.part && !first.drawn && line.inlines.some(({ text }) => text.trim());
    if (first) first.drawn = true;
    const draw = (inlines: Inline[]) => () => {
      const piece = Object.assign(Object.create(line) as Line, {
        inlines,
        getHeight: () => line.getHeight(),
        getAscenderHeight: () => line.getAscenderHeight(),
      });
      renderLine.call(this, piece, x, y);
    };
    if (!read) mark(document, undefined, draw(line.inlines.map((one) => ({ ...one, link: null }))));
    else if (!line.inlines.some(({ link, level }) => link || level))
      mark(document, first.part, () => renderLine.call(this, line, x, y));
    else for (const inline of line.inlines) markPiece(document, inline, draw([inline]));
  };
}

function markListNumbers(): void {
  const measurers = prototypeOf<{
    buildOrderedMarker(item: Drawn, ...rest: unknown[]): { _inlines?: Drawn[] };
  }>('DocMeasure');
  const { buildOrderedMarker } = measurers;
  measurers.buildOrderedMarker = function (item, ...rest) {
    const marker = buildOrderedMarker.call(this, item, ...rest);
    for (const inline of marker._inlines ?? []) inline.part = item.part;
    return marker;
  };
}

export function markWhatIsDrawn(): void {
  const renderers = prototypeOf<Renderer>('Renderer');
  markLines(renderers);
  markListNumbers();
  for (const method of ['renderVector', 'renderImage'] as const) {
    const draw = renderers[method];
    renderers[method] = function (drawn) {
      mark(this.pdfDocument, drawn.part, () => draw.call(this, drawn));
    };
  }
}

/** A table keeps its shape, and a list's item its body, even where they are empty. */
const ALWAYS = ['Document', 'TR', 'TH', 'TD', 'LBody'];

/** PDFKit's own `subset` says this too, but then lists each font's glyphs wrongly: without the accents of its letters. */
const CONFORMS = `<rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about=""><pdfuaid:part>1</pdfuaid:part></rdf:Description>`;

/** Once all is drawn. A part of which nothing was drawn is left out. */
export function writeStructure(document: Document, whole: Part): void {
  function assembled(part: Part): Element[] {
    const inside = part.parts.flatMap(assembled);
    if (inside.length === 0 && !elements.has(part) && !ALWAYS.includes(part.type)) return [];
    const element = elementOf(document, part);
    for (const one of inside) element.add(one);
    return [element];
  }
  for (const root of assembled(whole)) document.addStructure(root);
  (document as Document & { appendXML(xml: string): void }).appendXML(CONFORMS);
}
