import bidiFactory from 'bidi-js';
import type { ContentText } from 'pdfmake/interfaces';
import { BREAK, withBreaks } from './breaks';
import { canDraw, fallbackFor, type Family } from './fonts';

/** Text in one font and one direction. pdfmake hands its properties on to each of its words. */
export interface Run extends ContentText {
  text: string;
  font: Family;
  /** Of Unicode's bidirectional algorithm: odd is right to left. */
  level: number;
}

interface Lettering {
  family?: 'Roboto' | 'Lora';
  /** Someone's own paragraphs. One that is mostly in Arabic or Hebrew begins at the right. */
  prose?: boolean;
}

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/gu;
const UNSEEN = /\p{Default_Ignorable_Code_Point}/u;
/** Belongs with the character before it. */
const CLINGS = /[\p{M}\p{Default_Ignorable_Code_Point}]/u;
/** Their marks reach far above and below a line. */
const TALL: Family[] = ['Arabic', 'Devanagari', 'Khmer', 'Myanmar', 'Thai'];
const KEYCAP = '\uFE0F\u20E3';

const bidi = bidiFactory();

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function familyFor(character: string, level: number, family: Family, before?: Family) {
  const latin: Family[] = [family, 'Roboto'];
  const shaped = before && !latin.includes(before) ? before : undefined;
  if (character === '\n') return family;
  if (character === BREAK) return before;
  if (UNSEEN.test(character)) return shaped;
  // The Latin fonts are not shaped from right to left, which also turns brackets around.
  const turnedSign = level % 2 === 1 && character < '\u0080';
  const tried: Family[] = turnedSign ? ['DejaVu'] : level % 2 ? [] : latin;
  if (shaped && shaped !== 'Emoji' && (turnedSign || CLINGS.test(character))) tried.unshift(shaped);
  return tried.find((one) => canDraw(one, character)) ?? fallbackFor(character);
}

/** A paragraph as the bidirectional algorithm should see it, so that its numbers keep their order and place. */
function forOrdering(paragraph: string, fromRight: boolean): string {
  return (
    paragraph
      // bidi-js takes each half of an emoji for a Latin letter.
      .replace(/[\u{1F000}-\u{1FAFF}]/gu, '**')
      // After Arabic letters, unlike Hebrew ones, 316-555-0142 would be three numbers from the right.
      .replace(RIGHT_TO_LEFT, (one) => (/\p{L}/u.test(one) ? 'א' : one))
      .replace(/(?:\+|\((?=\d+\)))?\d[\d() .-]{5,16}\d/g, (phone) => '0'.repeat(phone.length))
      // In an English sentence, a number after an Arabic name belongs to the English that follows.
      .replace(/\P{L}+/gu, (signs, at: number, all: string) =>
        fromRight || all[at + signs.length] === 'א' ? signs : signs.replace(/\d/g, 'a'),
      )
  );
}

function runsOf(paragraph: string, { family = 'Roboto', prose }: Lettering): Run[] {
  if (/^[ -~]*\n?$/.test(paragraph)) return [{ text: paragraph, font: family, level: 0 }];
  const turned = count(paragraph, RIGHT_TO_LEFT);
  const fromRight = Boolean(prose) && turned * 2 > count(paragraph, /\p{L}/gu);
  const levels = turned
    ? bidi.getEmbeddingLevels(forOrdering(paragraph, fromRight), fromRight ? 'rtl' : 'ltr').levels
    : [];

  const runs: Run[] = [];
  let at = 0;
  for (const character of paragraph) {
    const last = runs.at(-1);
    const level = (CLINGS.test(character) ? last?.level : undefined) ?? levels[at] ?? 0;
    at += character.length;
    const found = paragraph.startsWith(KEYCAP, at)
      ? 'Emoji'
      : familyFor(character, level, family, last?.font);
    if (!found && UNSEEN.test(character)) continue;
    const code = () => `[U+${character.codePointAt(0)?.toString(16).toUpperCase()}]`;
    const [text, font] = found ? [character, found] : [code(), family];
    if (last?.font === font && last.level === level) last.text += text;
    else runs.push({ text, font, level });
  }
  return runs.map((run) => ({
    ...run,
    ...(run.level % 2 === 1 && { fontFeatures: ['rtla'] }),
    ...(fromRight && { alignment: 'right' }),
    ...(TALL.includes(run.font) && { lineHeight: 1.5 }),
  }));
}

/** Text in the fonts that can draw it. A character that none has is written as its code, never dropped. */
export function lettered(text: string, how: Lettering = {}): Run[] {
  const plain = text
    .normalize()
    // The ornate letters of phone keyboards, as plain ones.
    .replace(/[\u{1D400}-\u{1D7FF}]/gu, (one) => one.normalize('NFKC'))
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replaceAll('\t', '    ');
  return withBreaks(plain)
    .split(/(?<=\n)/)
    .flatMap((paragraph) => runsOf(paragraph, how))
    .map((run) => ({ ...run, run: Symbol() }));
}
