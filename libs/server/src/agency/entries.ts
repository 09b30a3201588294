import type { LookupList, Lookups } from '@hearth/contracts';
import { fold } from '../sections/spelling';

/** The entry that a wording means, however it is spelled: one that reads so now, or else one that once did. */
export function entryNamed(lookups: Lookups, list: LookupList, wording: string) {
  const entries = lookups[list];
  const folded = fold(wording);
  return (
    entries.find(({ value }) => value === wording) ??
    entries.find(({ value }) => fold(value) === folded) ??
    entries.find(({ formerly }) => formerly.some((one) => fold(one) === folded))
  );
}

/** The same in SQL: the id of the entry that the expression `wording` means. */
export const entryId = (list: LookupList, wording: string) =>
  `shared.entry_id('${list}', ${wording})`;

/** SQL for the wording of the entry with this id. Name the id with its table. */
export const wordingOf = (id: string) =>
  `(SELECT value FROM shared.lookup_entries entry WHERE entry.id = ${id})`;

/**
 * SQL for a text that its list only suggests: `column` holds a person's own words, and `column_id`
 * an entry. Own words that have since been added to the list read as that entry.
 */
export const wordingOrOwn = (list: LookupList, column: string) =>
  `coalesce(${wordingOf(`coalesce(${column}_id, ${entryId(list, column)})`)}, ${column})`;
