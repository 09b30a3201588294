// A family may have named itself in any text, so each is for one home.
import { neededNames, wordNames, type WordName } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { reachesHome, type HomeVisit } from '@hearth/server/access';
import type { Appointment } from './appointment-table';
import { hasOn, homeOn, isOnRespite, shareRespite, type Stay } from './whose-days';

type Words = Record<WordName, string | null>;

export interface Reader {
  /** Staff read as the home that has the child. */
  homeId: string | null;
  /** Whether the words of a home are open to them at all. */
  reaches: (homeId: string | null) => boolean;
}

/** A seal keeps a home's words from staff, and not from its partner in a respite. */
export const reachOf =
  ({ caller, reach }: Pick<HomeVisit, 'caller' | 'reach'>): Reader['reaches'] =>
  (homeId) =>
    !homeId || !isAgency(caller) || reachesHome(reach, homeId);

export const wordsBy = (textOf: (name: WordName) => string | null) =>
  Object.fromEntries(wordNames.map((name) => [name, textOf(name)])) as Words;

const isNeeded = (name: WordName) => neededNames.some((needed) => needed === name);

/** Undefined if there is one, and it is kept from the reader. `passingOnTodos` has the same rule in SQL. */
function textFor(row: Appointment, name: WordName, stays: Stay[], { homeId, reaches }: Reader) {
  const [text, writtenFor] = [row[name], row.writtenFor[name] ?? null];
  const isOpen =
    writtenFor === homeId ||
    (writtenFor
      ? shareRespite(stays, [writtenFor, homeId], row.date)
      : isNeeded(name) || hasOn(stays, homeId, row.date));
  const copy = row.copies?.[name]?.[homeId ?? ''];
  if (isOpen || copy === text) return !text || reaches(writtenFor) ? text : undefined;
  if (copy === '') return null;
  // What a home had is out of date if the child has really lived in the home that replaced it.
  const isOutdated = stays.some(
    ({ providerId, kind, endDate }) => providerId === writtenFor && kind === 'Primary' && endDate,
  );
  if (copy && !isOutdated && reaches(homeId)) return copy;
  return text ? undefined : null;
}

export function wordsFor(row: Appointment, stays: Stay[], reader: Reader) {
  const words = wordsBy((name) => textFor(row, name, stays, reader) ?? null);
  const driverFor = row.writtenFor.driver ?? reader.homeId;
  return {
    ...words,
    withheld: neededNames.filter((name) => textFor(row, name, stays, reader) === undefined),
    ownHomesPlan:
      words.driver !== null &&
      driverFor !== reader.homeId &&
      isOnRespite(stays, reader.homeId, row.date),
  };
}

type Written = Pick<Appointment, 'date' | 'writtenFor' | 'copies'> & Partial<Words>;

/**
 * Whose an entry's texts are once some have been typed for a home. The home whose text is replaced keeps it, in case a
 * move is undone. A child's own home keeps what a respite home types, whatever becomes of the day or the respite.
 */
export function afterWriting(
  row: Written,
  typed: Partial<Words>,
  stays: Stay[],
  homeId: string | null,
) {
  const [writtenFor, copies] = [{ ...row.writtenFor }, { ...row.copies }];
  const ownHomeId = homeOn(stays, row.date);
  for (const name of wordNames.filter((one) => one in typed)) {
    const kept = new Map(Object.entries(copies[name] ?? {}).filter(([, text]) => text));
    const keep = (id?: string | null, text?: string | null) =>
      id && (text ? kept.set(id, text) : kept.delete(id));
    keep(writtenFor[name], row[name]);
    if (shareRespite(stays, [homeId, ownHomeId], row.date)) keep(ownHomeId, typed[name]);
    keep(homeId, null);
    writtenFor[name] = homeId;
    copies[name] = Object.fromEntries(kept);
  }
  const some = Object.entries(copies).filter(([, byHome]) => Object.keys(byHome).length > 0);
  return { writtenFor, copies: some.length > 0 ? Object.fromEntries(some) : null };
}

/** An entry's copies once staff have said that a home needs none of what is withheld from it. */
export function afterWaiving(row: Appointment, stays: Stay[], reader: Reader) {
  const copies = { ...row.copies };
  for (const name of wordsFor(row, stays, reader).withheld)
    if (reader.homeId && reader.reaches(row.writtenFor[name] ?? null))
      copies[name] = { ...copies[name], [reader.homeId]: '' };
  return Object.keys(copies).length > 0 ? copies : null;
}
