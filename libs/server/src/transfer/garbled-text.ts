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

/** Refuses a file in an older encoding whose letters did not come out as letters. */
export function refuseGarbled({ number, cells }: Line): void {
  for (const cell of cells) {
    const at = /[^\0-~]/.test(cell) ? cell.search(GARBLED) : -1;
    if (at < 0) continue;
    throw refuseFile(
      `Line ${number} reads "${cell.slice(Math.max(0, at - 20), at + 20)}", so this file's accents cannot be trusted. Check them in a spreadsheet, and save it as CSV UTF-8.`,
    );
  }
}
