import { refuseFile } from '../http/problem';
import type { Line } from './sheet';

/** The bytes that continue a letter in UTF-8, as Windows-1252 shows them. */
const REST = '[\u00A0-¿€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';

/** What no one types. A Mac's "José Muñoz García" shows as "JosŽ Mu–oz Garc’a", and UTF-8's "José" as "JosÃ©". */
const GARBLED = new RegExp(
  [
    '\uFFFD',
    `[Â-ÆÐÑØÙ]${REST}|[à-ð]${REST}{2}`,
    '[A-Za-z][‚ƒ„†‡ˆ‰‹›˜]|[‚ƒ„†‡ˆ‰‹›˜€][A-Za-z]{2}',
    '[a-z][ŠŒŽŸÊÐÑÒÓÕ‘“]|[a-z][”•™][a-z]|[A-Z][ŽŸ‘][a-z]',
    '[A-Z]Õ(?!ES)|(?<![A-Za-z])[çÐÑÒ]|[A-Za-z]œ(?![ui])|[b-df-hj-np-tv-z]š[b-df-hj-np-tv-z]',
    '[aeiou]–[aeiou]|(?<![A-Za-z])[A-Z][a-z]*—[a-z]|—n(?![a-z])',
    '[B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z]’(?!(s|t|d|m|ll|re|ve|all)(?![a-z]))[a-z]',
    '[Aao]’(sa|da|na|ta|za)(?![a-z])',
    '[A-Z]{2}[çêîò]|[A-Z][çêîò][A-Z]|(?<![A-Za-zÀ-ÿ])[êîò][a-z]',
  ].join('|'),
);

/** A Mac's "Solís" has the very bytes of "Sol’s". */
const MAYBE_GARBLED = /[A-Z][a-z]+’s(?![a-z])/;
/** Signs that a Mac's file would have shown garbled. */
const SHOWS_WINDOWS = /[À-ÿ]|n’t/;

const refusal = (line: number, cell: string, at: number) =>
  refuseFile(
    `Line ${line} reads "${cell.slice(Math.max(0, at - 20), at + 20)}", so this file's accents cannot be trusted. Check them in a spreadsheet, and save it as CSV UTF-8.`,
  );

/** Refuses a file in an older encoding whose letters did not come out as letters, or may not have. */
export async function refuseGarbled(lines: AsyncIterable<Line>): Promise<void> {
  let doubt: Error | undefined;
  let isWindows = false;
  for await (const { number, cells } of lines) {
    for (const cell of cells.filter((one) => /[^\0-~]/.test(one))) {
      if (GARBLED.test(cell)) throw refusal(number, cell, cell.search(GARBLED));
      if (MAYBE_GARBLED.test(cell)) doubt ??= refusal(number, cell, cell.search(MAYBE_GARBLED));
      isWindows ||= SHOWS_WINDOWS.test(cell);
    }
  }
  if (doubt && !isWindows) throw doubt;
}
