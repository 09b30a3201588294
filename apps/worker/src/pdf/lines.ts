// pdfmake fills a line in the order of typing. This finishes each line that it has filled.
import { BREAK } from './breaks';
import { prototypeOf } from './pdfmake-parts';

/** A word, or the part of one that is in one font. */
interface Inline {
  text: string;
  x: number;
  width: number;
  trailingCut?: number;
  level?: number;
  /** The run that it was cut from, which gives all its words one style. */
  run?: symbol;
}

interface Line {
  inlines: Inline[];
  inlineWidths: number;
}

interface Paragraph {
  _inlines?: Inline[];
  /** Its last words, in reverse. */
  waiting?: Inline[];
  /** It takes the width that there is, so its words need not be measured before it is set. */
  fullWidth?: boolean;
  measureNow?: () => unknown;
}

interface Measurer {
  styleStack: { clone(): Measurer['styleStack'] };
  measureLeaf(paragraph: Paragraph): Paragraph;
}

/** Far more than fit on a line. */
const IN_HAND = 300;

/** For each word that it places, pdfmake copies all that follow. So it is shown only the next few. */
function handOver(paragraph: Paragraph): void {
  paragraph.measureNow?.();
  paragraph.measureNow = undefined;
  const inlines = paragraph._inlines ?? [];
  if (inlines.length > 2 * IN_HAND) paragraph.waiting = inlines.splice(IN_HAND).reverse();
  if (paragraph.waiting && inlines.length < IN_HAND)
    inlines.push(...paragraph.waiting.splice(-IN_HAND).reverse());
}

/** Rule L2 of Unicode's bidirectional algorithm, on words: an odd level runs backward. */
function inOrderSeen(inlines: Inline[], level = 0): Inline[] {
  const groups: (Inline | Inline[])[] = [];
  for (const inline of inlines) {
    const last = groups.at(-1);
    if ((inline.level ?? 0) <= level) groups.push(inline);
    else if (Array.isArray(last)) last.push(inline);
    else groups.push([inline]);
  }
  if (level % 2) groups.reverse();
  return groups.flatMap((group) => (Array.isArray(group) ? inOrderSeen(group, level + 1) : group));
}

/** Each piece is drawn by itself and kept until the last page is set, so fewer are faster and smaller. */
function joined(inlines: Inline[]): Inline[] {
  const pieces: Inline[] = [];
  for (const inline of inlines) {
    const last = pieces.at(-1);
    inline.text = inline.text.replaceAll(BREAK, '');
    if (!last?.run || last.run !== inline.run) pieces.push(inline);
    else {
      last.text += inline.text;
      last.width += inline.width;
      last.trailingCut = inline.trailingCut;
    }
  }
  return pieces;
}

function finish(line: Line): void {
  line.inlines = joined(line.inlines);
  const last = line.inlines.findLast(({ text }) => text);
  if (!last || !line.inlines.some(({ level }) => level)) return;
  // The space that ends a line would otherwise be seen at its start, or in its middle.
  Object.assign(last, { text: last.text.trimEnd(), width: last.width - (last.trailingCut ?? 0) });
  Object.assign(line, { inlineWidths: 0, leadingCut: 0, trailingCut: 0 });
  // They stay in the order of typing, which is that of reading.
  for (const inline of inOrderSeen(line.inlines)) {
    inline.x = line.inlineWidths;
    line.inlineWidths += inline.width;
  }
}

/** pdfmake measures every word of a document first, and holds up to a kilobyte for each. */
function measureLate(): void {
  const measurers = prototypeOf<Measurer>('DocMeasure');
  const { measureLeaf } = measurers;
  measurers.measureLeaf = function (paragraph) {
    if (!paragraph.fullWidth) return measureLeaf.call(this, paragraph);
    const then = Object.create(this, {
      styleStack: { value: this.styleStack.clone() },
    }) as Measurer;
    const measureNow = () => measureLeaf.call(then, paragraph);
    return Object.assign(paragraph, { _minWidth: 0, _maxWidth: 0, measureNow });
  };
}

export function finishEachLine(): void {
  measureLate();
  const builders = prototypeOf<{ buildNextLine(paragraph: Paragraph): Line | null }>(
    'LayoutBuilder',
  );
  const { buildNextLine } = builders;
  builders.buildNextLine = function (paragraph) {
    handOver(paragraph);
    const line = buildNextLine.call(this, paragraph);
    if (line) finish(line);
    return line;
  };
}
