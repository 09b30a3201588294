import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { create, type Font } from 'fontkit';

const packages = createRequire(__filename);
const roboto = (style: string) =>
  join(dirname(packages.resolve('pdfmake/package.json')), `fonts/Roboto/Roboto-${style}.ttf`);
/** The build copies these beside the command, each with its license. */
const copied = (file: string) => join(__dirname, 'fonts', file);
const noto = (name: string) => copied(`Noto${name}_400Regular.ttf`);
const oneStyle = (normal: string) => ({
  normal,
  bold: normal,
  italics: normal,
  bolditalics: normal,
});

export const fonts = {
  Roboto: {
    normal: roboto('Regular'),
    bold: roboto('Medium'),
    italics: roboto('Italic'),
    bolditalics: roboto('MediumItalic'),
  },
  Lora: oneStyle(copied('Lora_400Regular.ttf')),
  DejaVu: oneStyle(packages.resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')),
  Arabic: oneStyle(noto('SansArabic')),
  Chinese: oneStyle(noto('SansSC')),
  Devanagari: oneStyle(noto('SansDevanagari')),
  Emoji: oneStyle(noto('Emoji')),
  Khmer: oneStyle(noto('SansKhmer')),
  Korean: oneStyle(noto('SansKR')),
  Myanmar: oneStyle(noto('SansMyanmar')),
  Thai: oneStyle(noto('SansThai')),
  Unifont: oneStyle(copied('unifont-latin-400-normal.woff')),
};
export type Family = keyof typeof fonts;

/** The characters that each font is tried for, in this order. Unifont is plain, but has nearly every script. */
const fallbacks: [Family, RegExp][] = [
  ['Arabic', /[\p{sc=Arabic}\u0600-\u06FF]/u],
  ['Chinese', /[\p{sc=Han}\u3000-\u312F\uFF00-\uFFEF]/u],
  ['Devanagari', /[\u0900-\u097F]/u],
  ['Emoji', /[\p{Emoji}\u20E3]/u],
  ['Khmer', /\p{sc=Khmer}/u],
  ['Korean', /\p{sc=Hangul}/u],
  ['Myanmar', /\p{sc=Myanmar}/u],
  ['Thai', /\p{sc=Thai}/u],
  ['DejaVu', /./u],
  ['Unifont', /\P{C}/u],
];

const opened: Partial<Record<Family, Font>> = {};

/** A font is read only when a text first needs it. */
export const faceOf = (family: Family) =>
  (opened[family] ??= create(readFileSync(fonts[family].normal)) as Font);

export const canDraw = (family: Family, character: string) =>
  faceOf(family).hasGlyphForCodePoint(character.codePointAt(0) ?? 0);

export const fallbackFor = (character: string) =>
  fallbacks.find(([family, script]) => script.test(character) && canDraw(family, character))?.[0];
