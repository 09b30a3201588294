import { wordsOfName } from '@hearth/contracts';
import { kindsInLog } from './kinds';
import type { AgendaEntry, BarredContact } from './schemas';

const SAID_FOR: Record<string, string> = {
  ...{
    mom: 'mother',
    mama: 'mother',
    madre: 'mother',
    grandma: 'grandmother',
    abuela: 'grandmother',
  },
  ...{
    dad: 'father',
    papa: 'father',
    padre: 'father',
    grandpa: 'grandfather',
    abuelo: 'grandfather',
  },
};
const TITLE = /^(mr|mrs|ms|miss|sr|sra)$/;

const wordsOf = (text: string | null) =>
  wordsOfName(text ?? '').map((word) => SAID_FOR[word] ?? word);

function isNamedInFull(words: string[], { name }: BarredContact) {
  const own = wordsOf(name);
  return [own[0], own.at(-1)].every((word) => word && words.includes(word));
}

/** A surname counts alone or after a title, since the rest of a family has it too. */
function isMeant(words: string[], { name, relationship }: BarredContact) {
  const [first = '', ...surnames] = wordsOf(name).filter((word) => !TITLE.test(word));
  const relation = wordsOf(relationship);
  return (
    words.includes(first) ||
    words.some((word, at) => surnames.includes(word) && TITLE.test(words[at - 1] ?? 'mr')) ||
    (relation.length > 0 && relation.every((word) => words.includes(word)))
  );
}

export type Meeting = Pick<AgendaEntry, 'kind' | 'date' | 'who' | 'driver'>;

/** Those who are barred on an entry's day, and whom it seems to name. A doctor may share a first name with one of them. */
export function barredAt({ kind, date, who, driver }: Meeting, contacts: BarredContact[]) {
  const isVisit = kind !== 'Court' && 'contact' in kindsInLog[kind];
  return contacts
    .filter(({ beginDate, endDate }) => (beginDate ?? date) <= date && (!endDate || date < endDate))
    .filter(
      (contact) =>
        (isVisit ? isMeant : isNamedInFull)(wordsOf(who), contact) ||
        isMeant(wordsOf(driver), contact),
    );
}
