// Takes out of a text what would give a family away, and leaves doses, times and dates.
import { fold } from '@hearth/server/sections';
import { partsOf, tellingPartsOf, wordsOfHome } from '../children/name-words';

export interface Family {
  name: string | null;
  number: string | null;
  people: string[];
  phones: (string | null)[];
  streets: string[];
}

const BETWEEN = String.raw`[\s\p{P}]{0,3}`;
const EMAIL = String.raw`(?<![\p{L}\p{M}\d._+-])[\p{L}\p{M}\d._+-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+`;
const TOLL_FREE = '8(?:00|33|44|55|66|77|88)';
/** Any whole one, since a family has more than are on record. */
const PHONE = [
  String.raw`\+\d(?:${BETWEEN}\d){9,14}`,
  String.raw`(?<!\d)(?:1[ .-]?)?\(?(?!${TOLL_FREE})[2-9]\d\d${BETWEEN}[2-9]\d\d${BETWEEN}\d{4}(?!\d)`,
];

/** Its phones without their area code, its number with any leading zeros or a license's ending, and its streets. */
function patternsOf({ number, phones, streets }: Family) {
  const lines = phones.flatMap((phone) => /\d{3}\D*\d{3}\D*\d{4}/.exec(phone ?? '')?.[0] ?? []);
  const locals = lines.map((line) => line.replace(/\D/g, '').slice(3));
  const own = partsOf(number?.replace(/^0+/, '') ?? '').join(BETWEEN);
  return [
    ...locals.map((one) => String.raw`(?<!\d)${one.slice(0, 3)}${BETWEEN}${one.slice(3)}(?!\d)`),
    // A shorter one could as well be a dose or a year.
    ...(own.length > 4 ? [String.raw`(?<!\d)0*${own}(?:-\d+)?(?!\d)`] : []),
    ...streets
      .map(partsOf)
      .filter((parts) => parts.length > 1)
      .map((parts) => String.raw`\b${parts.slice(0, 3).join(BETWEEN)}\p{L}*`),
  ];
}

export function hiding(families: Family[]) {
  const patterns = RegExp([EMAIL, ...PHONE, ...families.flatMap(patternsOf)].join('|'), 'giu');
  const people = families.flatMap((family) => family.people);
  const inAnyCase = new Set([
    ...families.flatMap(({ name }) => wordsOfHome(name ?? '')),
    ...people.flatMap((name) => [fold(name), ...tellingPartsOf(name.replace(/^\S+/, ''))]),
  ]);
  const withCapital = new Set(people.flatMap((name) => tellingPartsOf(name)));
  // "Will" and "Grace" are people only with a capital or before a last name, and "May 5" is a day.
  function tells(word: string, after: string) {
    if (/^(April|May|June|August) \d/.test(word + after)) return false;
    const isName = /^\p{Lu}/u.test(word) || inAnyCase.has(fold(/^ (\S+)/.exec(after)?.[1] ?? ''));
    return inAnyCase.has(fold(word)) || (isName && withCapital.has(fold(word)));
  }
  return (text: string | null) =>
    text
      ?.replace(patterns, '…')
      .replace(/(?:\p{L}['’](?=\p{L}{2}))?[\p{L}\p{M}]+/gu, (word, at: number, all: string) =>
        tells(word, all.slice(at + word.length, at + word.length + 40)) ? '…' : word,
      ) ?? null;
}
