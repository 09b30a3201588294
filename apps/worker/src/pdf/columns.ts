import { faceOf } from './fonts';
import { lettered } from './lettering';
import { TEXT_SIZE } from './look';

const SMALLEST_SIZE = 7;
/** In ems. A word that is wider is no word, and may be cut. */
const WIDEST_WORD = 22;

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** With a little to spare for a total, which is bold. */
export const emsOf = (text: string, family?: 'Lora') =>
  1.03 *
  sum(
    lettered(text, { family }).map(({ text: run, font }) => {
      const face = faceOf(font);
      return sum(face.glyphsForString(run).map((glyph) => glyph.advanceWidth)) / face.unitsPerEm;
    }),
  );

function widestWord(texts: string[]): number {
  // A line may end after a hyphen or a slash, unless a digit follows.
  const words = new Set(texts.flatMap((text) => text.split(/[ \n]|(?<=\p{L}[-/])(?=\p{L})/u)));
  const latin = [...words].filter(
    (word) => word.length < 60 && !/[\u0E00-\u{10FFFF}]{4}/u.test(word),
  );
  return latin.reduce((widest, word) => Math.max(widest, Math.min(emsOf(word), WIDEST_WORD)), 2);
}

/**
 * Divides a width by the columns' shares, but so that each can hold its longest word: half of a drug's
 * name may be read as another drug. Where that is too much, the table is set smaller.
 */
export function fitColumns(columns: { share: number; texts: string[] }[], width: number) {
  const ems = columns.map(({ texts }) => widestWord(texts));
  const fitting = Math.min(TEXT_SIZE, width / sum(ems));
  const least = ems.map((one) => one * fitting);
  const shares = sum(columns.map(({ share }) => share));
  const wanted = columns.map(({ share }, index) =>
    Math.max(0, (width * share) / shares - (least[index] ?? 0)),
  );
  const spare = (width - sum(least)) / (sum(wanted) || 1);
  return {
    fontSize: Math.max(fitting, SMALLEST_SIZE),
    widths: least.map((one, index) => one + (wanted[index] ?? 0) * spare),
  };
}
