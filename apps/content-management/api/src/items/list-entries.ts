import type { Fields, LookupList, Lookups, Values } from '@hearth/contracts';
import { entryNamed, wordingOf } from '@hearth/server/agency';
import { found } from '@hearth/server/http';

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

/** The wordings of the entries that the version `v` refers to, by id. */
export const WORDINGS = `(SELECT coalesce(jsonb_object_agg(entry.id, entry.value), '{}') FROM shared.lookup_entries entry
  WHERE entry.id = ANY(v.home_types || v.category_id))`;

/** The category of the version `v`: the wording of a list's entry, or one of the kind's own options. */
export const CATEGORY = `coalesce(${wordingOf('v.category_id')}, v.category)`;

/** What a search looks through. */
export const WORDS = `concat_ws(' ', v.words, ${wordingOf('v.category_id')})`;
