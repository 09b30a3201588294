// The words by which a text gives away a child or a family.
import { fold } from '@hearth/server/sections';

/** Parts of names that give nobody away, and that are everyday words too. */
const PARTICLES = ['da', 'de', 'del', 'el', 'la', 'las', 'los', 'van', 'von', 'jr', 'sr', 'the'];
const OF_ANY_HOME = ['and', 'of', 'family', 'foster', 'home', 'house'];

export const partsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Each word whole, as "O'Neal", "J.J." or "C-2001", and in its parts, as the "Mateo" of "Mateo's". */
export const wordsIn = (text: string) => [
  ...partsOf(text),
  ...(text.match(/[\p{L}\p{M}\p{N}]+(?:['’.-][\p{L}\p{M}\p{N}]+)+/gu) ?? []),
];

/** With an s, as in "Sofias toy" or "the Lopezes". Two letters and an s are too often a word, as "has" is. */
const withEndings = (word: string) =>
  word.length < 3
    ? [word]
    : [word, `${word}s`, ...(/(s|x|z|ch|sh)$/.test(word) ? [`${word}es`] : [])];

export const tellingPartsOf = (name: string, except: string[] = []) =>
  wordsIn(name)
    .map(fold)
    .filter((word) => word.length > 1 && !PARTICLES.includes(word) && !except.includes(word))
    .flatMap(withEndings);

export const wordsOfHome = (name: string) => tellingPartsOf(name, OF_ANY_HOME);

/** These open a sentence far more often than they shorten a name. */
const EVERYDAY = (
  'all and any are ate bed but can car care cat day did does eat for get has her here his ill just kind lay ' +
  'let man mar may mom new not one out ran see she son ten the was will win'
).split(' ');

/** How a first name begins or ends, also with a pet ending: "Sam", "Sammy", "Mateito", "Beth". */
export function shortFormsOf(firstName: string): string[] {
  const name = fold(firstName);
  const cuts = Array.from({ length: Math.max(name.length - 2, 0) }, (_, at) => at + 3);
  const stems = cuts.map((length) => name.slice(0, length));
  const pets = stems.flatMap((stem) =>
    [stem, stem + stem.slice(-1)].flatMap((one) =>
      ['y', 'i', 'ie', 'ito', 'ita'].map((ending) => one + ending),
    ),
  );
  return [...stems, ...pets, ...cuts.map((length) => name.slice(-length))].filter(
    (form) => !EVERYDAY.includes(form),
  );
}
