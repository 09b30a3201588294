// Which days of a child's calendar are a home's, and whose words it reads there.
import { wordNames, type StayKind, type WordName } from '@hearth/children-contract';
import type { Appointment } from './appointment-table';

export interface Stay {
  childId: string;
  providerId: string | null;
  kind: StayKind;
  beginDate: string;
  endDate: string | null;
  current: boolean;
}

export type Words = Record<WordName, string | null>;

/** The day of a move is both homes'. */
const covers = ({ beginDate, endDate }: Stay, day: string) =>
  beginDate <= day && day <= (endDate ?? day);

export const hasOn = (stays: Stay[], homeId: string | null, day: string) =>
  stays.some((stay) => stay.providerId === homeId && covers(stay, day));

/** Where the child lives on a day or, failing that, is on respite. */
export const homeOn = (stays: Stay[], day: string) =>
  stays
    .filter((stay) => stay.providerId && covers(stay, day))
    .toSorted((a, b) => a.kind.localeCompare(b.kind) || b.beginDate.localeCompare(a.beginDate))[0]
    ?.providerId ?? null;

/** The two homes of a respite know each other, and share what is written about its days. */
function shareRespite(stays: Stay[], homes: (string | null)[], day: string) {
  const theirs = stays.filter(({ providerId }) => providerId && homes.includes(providerId));
  return theirs.some(
    (respite) =>
      respite.kind === 'Respite' &&
      covers(respite, day) &&
      theirs.some(
        (own) =>
          own.kind === 'Primary' &&
          own.providerId !== respite.providerId &&
          covers(own, respite.beginDate) &&
          covers(own, day),
      ),
  );
}

export const wordsWhere = (row: Words, isKept: (name: WordName) => boolean) =>
  Object.fromEntries(wordNames.map((name) => [name, isKept(name) ? row[name] : null])) as Words;

/** A family may have named itself in any text, so no other home reads it. */
export const wordsFor = (row: Appointment, stays: Stay[], homeId: string | null) =>
  wordsWhere(row, (name) => {
    const writtenFor = row.writtenFor[name] ?? null;
    return writtenFor === homeId || shareRespite(stays, [writtenFor, homeId], row.date);
  });
