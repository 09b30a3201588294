import type { LookupList, Lookups } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { coalesce, lookUp, type Operand } from '../database/sql';
import { fold } from '../sections/spelling';
import { LookupEntry } from './agency.entities';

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

/** The same in SQL: the id of the entry that a wording means. */
export const entryId = (list: LookupList, wording: Operand<string | null>) =>
  sql<string | null>`shared.entry_id(${sql.lit(list)}, ${wording})`;

/** For a wording that is the same in every row, so that it is looked for once. */
export const entryIdOf = (list: LookupList, wording: string) =>
  sql<string | null>`(SELECT ${entryId(list, wording)})`;

export const wordingOf = (id: Expression<string | null>) => lookUp(LookupEntry, 'value', id);

/**
 * A text that its list only suggests: a person's own words, or the id of an entry. Own words that
 * have since been added to the list read as that entry.
 */
export const wordingOrOwn = (
  list: LookupList,
  own: Expression<string | null>,
  id: Expression<string | null>,
) => coalesce(wordingOf(coalesce(id, entryId(list, own))), own);
