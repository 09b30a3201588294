// fontkit, which pdfmake measures and draws with, has no rules for Burmese, and guesses a text's
// direction from its letters. HarfBuzz does that work for every font but the Latin ones.
import { readFileSync } from 'node:fs';
import type { Font } from 'fontkit';
import * as harfbuzz from 'harfbuzzjs';
import { fonts, type Family } from './fonts';
import { prototypeOf } from './pdfmake-parts';

/** PDFKit's side of a font in one document. */
interface Embedded {
  font: Font;
  subset: { glyphs: number[]; includeGlyph(glyph: number | string): number };
  layoutRun(text: string, features?: string[]): object;
  scale: number;
}

/** Unifont has no rules to apply. */
const UNSHAPED: Family[] = ['Roboto', 'Lora', 'Unifont'];

const shapers: Partial<Record<Family, harfbuzz.Font>> = {};
const buffer = new harfbuzz.Buffer();

function shape(family: Family, text: string, rightToLeft: boolean) {
  const shaper = (shapers[family] ??= new harfbuzz.Font(
    new harfbuzz.Face(new harfbuzz.Blob(readFileSync(fonts[family].normal))),
  ));
  buffer.reset();
  buffer.setFlags(harfbuzz.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
  buffer.setClusterLevel(harfbuzz.ClusterLevel.MONOTONE_CHARACTERS);
  buffer.addText(text);
  buffer.setDirection(rightToLeft ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
  buffer.guessSegmentProperties();
  harfbuzz.shape(shaper, buffer);
  return { infos: buffer.getGlyphInfos(), places: buffer.getGlyphPositions() };
}

/** The text of each cluster of glyphs, by where it starts. */
function clustersOf(text: string, infos: { cluster: number }[]) {
  const starts = [...new Set(infos.map(({ cluster }) => cluster))].sort((a, b) => a - b);
  return new Map(starts.map((start, index) => [start, text.slice(start, starts[index + 1])]));
}

function shapeWith(family: Family, embedded: Embedded): void {
  const { font, subset, scale } = embedded;
  function layOut(text: string, rightToLeft: boolean) {
    const { infos, places } = shape(family, text, rightToLeft);
    const clusters = clustersOf(text, infos);
    const widths = infos.map(({ codepoint }) => font.getGlyph(codepoint).advanceWidth);
    const glyphs = infos.map(({ codepoint, cluster }, index) => {
      // A letter takes its cluster's text, rather than a dot that is drawn before it.
      const yields = widths[index] === 0 && infos[index + 1]?.cluster === cluster;
      const own = yields ? '' : (clusters.get(cluster) ?? '');
      if (own) clusters.delete(cluster);
      const codePoints = Array.from(own, (character) => character.codePointAt(0));
      return { id: `${codepoint} ${own}`, advanceWidth: widths[index], codePoints };
    });
    const positions = places.map(({ xAdvance, xOffset, yOffset }, index) => ({
      xAdvance: xAdvance * scale,
      xOffset: xOffset * scale,
      yOffset: yOffset * scale,
      advanceWidth: (widths[index] ?? 0) * scale,
    }));
    const advanceWidth = positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
    return { glyphs, positions, advanceWidth };
  }
  // PDFKit's own cache would keep whole lines of Chinese, and no word that runs from the right.
  const words = new Map<string, object>();
  embedded.layoutRun = (text, features) => {
    const key = `${features ? '<' : '>'}${text}`;
    const run = words.get(key) ?? layOut(text, Boolean(features));
    if (text.length < 16 && words.size < 20_000) words.set(key, run);
    return run;
  };
  // Roboto's height, so that a word in another script does not push its line down.
  Object.assign(embedded, { ascender: 928, descender: -244, layoutCache: undefined });

  // A PDF has one text for each glyph, to search and copy. So a shape that stands for several, as the
  // stroke of ب, ت and ث does, is embedded once for each.
  const includeOnce = subset.includeGlyph.bind(subset);
  const included = new Map<string, number>();
  subset.includeGlyph = (glyph) => {
    if (typeof glyph === 'number') return includeOnce(glyph);
    const place = included.get(glyph) ?? subset.glyphs.push(parseInt(glyph)) - 1;
    included.set(glyph, place);
    return place;
  };
}

export function shapeWithHarfBuzz(): void {
  const documents = prototypeOf<{ provideFont(family: Family, ...style: boolean[]): Embedded }>(
    'PDFDocument',
  );
  const { provideFont } = documents;
  documents.provideFont = function (family, ...style) {
    const embedded = provideFont.call(this, family, ...style);
    if (!UNSHAPED.includes(family) && !Object.hasOwn(embedded, 'layoutRun'))
      shapeWith(family, embedded);
    return embedded;
  };
}
