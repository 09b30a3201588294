import type { Fields, LookupList, Lookups, Values } from '@hearth/contracts';
import { entryNamed, LookupEntry, wordingOf } from '@hearth/server/agency';
import {
  and,
  coalesce,
  is,
  isSet,
  pick,
  rowsOf,
  scalar,
  select,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import type { Version } from './entities';

function mapEntries(
  fields: Fields,
  values: Values,
  to: (entry: string, list: LookupList) => string,
): Values {
  const mapped = { ...values };
  for (const [name, field] of Object.entries(fields)) {
    const value = values[name];
    if (field.kind === 'lookup' && value) mapped[name] = to(String(value), field.list);
    if (field.kind === 'lookups' && value)
      mapped[name] = (value as string[]).map((one) => to(one, field.list));
  }
  return mapped;
}

/** Checked values as a version holds them. */
export const withIds = (fields: Fields, values: Values, lookups: Lookups) =>
  mapEntries(fields, values, (wording, list) => found(entryNamed(lookups, list, wording)).id);

export const withWordings = (fields: Fields, stored: Values, wordings: Record<string, string>) =>
  mapEntries(fields, stored, (id) => found(wordings[id]));

/** What the API calls the entries that a version refers to, by id. */
export function wordingsIn({ homeTypes, categoryId }: Table<Version>) {
  const entry = rowsOf(LookupEntry);
  return sql<
    Record<string, string>
  >`(SELECT coalesce(jsonb_object_agg(${entry.id}, ${coalesce(entry.apiName, entry.value)}), '{}') FROM ${entry} WHERE ${entry.id} = ANY(${homeTypes} || ${categoryId}))`;
}

/** The wording of a category that the API calls something else. */
export function categoryLabelOf({ categoryId }: Table<Version>) {
  const entry = rowsOf(LookupEntry);
  return scalar(
    select(pick(entry, 'value'))
      .from(entry)
      .where(and(is(entry.id, categoryId), isSet(entry.apiName))),
  );
}

/** The wording of a list's entry, or one of the kind's own options. */
export const categoryOf = ({ categoryId, category }: Table<Version>) =>
  coalesce(wordingOf(categoryId), category);

/** What a search looks through. */
export const wordsIn = ({ words, categoryId }: Table<Version>) =>
  sql<string>`concat_ws(' ', ${words}, ${wordingOf(categoryId)})`;
