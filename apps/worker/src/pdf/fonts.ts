import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { create, type Font } from 'fontkit';
import type { ContentText } from 'pdfmake/interfaces';

const packages = createRequire(__filename);
const roboto = (style: string) =>
  join(dirname(packages.resolve('pdfmake/package.json')), `fonts/Roboto/Roboto-${style}.ttf`);
const dejaVu = packages.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');

/** Roboto has the letters of most names. DejaVu adds symbols, more scripts and the common emoji. */
export const fonts = {
  Roboto: {
    normal: roboto('Regular'),
    bold: roboto('Medium'),
    italics: roboto('Italic'),
    bolditalics: roboto('MediumItalic'),
  },
  DejaVu: { normal: dejaVu, bold: dejaVu, italics: dejaVu, bolditalics: dejaVu },
};

const faces = Object.entries(fonts).map(([font, { normal }]) => ({
  font,
  face: create(readFileSync(normal)) as Font,
}));

/** Text in the fonts that can draw it. A character that neither has is written as its code, never dropped. */
export function lettered(text: string): ContentText[] {
  const runs: { text: string; font: string }[] = [];
  for (const character of text
    .replaceAll('\t', '    ')
    .replace(/\p{Variation_Selector}|\u200D/gu, '')) {
    const code = character.codePointAt(0) ?? 0;
    const fitting = faces.find(({ face }) => character === '\n' || face.hasGlyphForCodePoint(code));
    const run = fitting
      ? { text: character, font: fitting.font }
      : { text: `[U+${code.toString(16).toUpperCase()}]`, font: 'Roboto' };
    const last = runs.at(-1);
    if (last?.font === run.font) last.text += run.text;
    else runs.push(run);
  }
  return runs;
}
