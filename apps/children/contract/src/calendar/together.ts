import type { AgendaEntry } from './schemas';

/** Entries that agree in this are one occasion, whichever children they are of. */
export const occasionOf = ({ kind, date, time, who, place, driver, attendance }: AgendaEntry) =>
  JSON.stringify([kind, date, time, who, place, driver, attendance === 'Canceled']);

/** The entries of each occasion, in the order that they came in. */
export function together<Entry extends AgendaEntry>(entries: Entry[]) {
  const occasions = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of entries) {
    const key = occasionOf(entry);
    occasions.set(key, [...(occasions.get(key) ?? []), entry] as [Entry, ...Entry[]]);
  }
  return [...occasions.values()];
}
