import { contentKinds, type ContentKind, type KindName } from '@hearth/content-management-contract';
import { emptyValue, linkName, type Fields, type Values } from '@hearth/contracts';
import { iso } from '@hearth/server/database';
import { EVERY_STATE } from './entities';
import { withWordings, WORDINGS } from './list-entries';

/** Collects a query's parameters. `bind` gives the placeholder for a value. */
export function binder() {
  const parameters: unknown[] = [];
  return { parameters, bind: (value: unknown) => `$${parameters.push(value)}` };
}
export type Bind = ReturnType<typeof binder>['bind'];

/** The number of the published version of `item` that holds on a day. */
export const inForce = (day: string) =>
  `CASE WHEN item.interim_until > ${day}::date THEN item.interim_version ELSE item.live_version END`;

/** Every `item` with one of its versions, `v`: the newest, or the one with this number. */
export const itemsAt = (version = 'item.version') =>
  `content_management.items item JOIN content_management.versions v ON v.item_id = item.id AND v.version = ${version}`;

export const CONTENT = `item.id, item.kind, v.version, v.fields,
  ARRAY(SELECT jsonb_object_keys(v.outdated)) AS "outdatedSpanish",
  ${iso('v.starts_at')} AS "startsAt", ${iso('v.ends_at')} AS "endsAt",
  (SELECT coalesce(jsonb_object_agg(file.id, file.name), '{}')
   FROM content_management.version_files held JOIN shared.files file ON file.id = held.file_id
   WHERE held.version_id = v.id) AS "fileNames", ${WORDINGS} AS wordings`;

export interface ContentRow {
  kind: KindName;
  fields: Values;
  outdatedSpanish: string[];
  fileNames: Record<string, string>;
  wordings: Record<string, string>;
}

/** A value for every field, also for one that is newer than the version, and each file's name. */
export function filledIn(fields: Fields, stored: Values, names?: Record<string, string>): Values {
  const values: Values = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = stored[name] ?? emptyValue(field);
    values[name] =
      field.kind === 'rows'
        ? (value as Values[]).map((row) => filledIn(field.fields, row, names))
        : value;
    if (names && field.kind === 'file') values[linkName(name)] = names[String(value)] ?? null;
  }
  return values;
}

export function contentOf<Content>({ fields, fileNames, wordings, ...row }: ContentRow) {
  const declared = contentKinds[row.kind].fields;
  const values = withWordings(declared, fields, wordings);
  return { ...filledIn(declared, values, fileNames), ...row } as Content;
}

export function listedUnder(name: KindName, bind: Bind): string {
  const { alsoLists = null } = contentKinds[name];
  return `(item.kind = ${bind(name)} OR (item.kind = ${bind(alsoLists)} AND v.featured))`;
}

export const forState = (state: string) => `(v.states = '{}' OR ${state} = ANY(v.states))`;

/** `state` is one of our own constants. */
export function orderOf({ order }: ContentKind, state = EVERY_STATE): string {
  const place = (scope: string) =>
    `(SELECT position FROM content_management.positions WHERE item_id = item.id AND state = '${scope}')`;
  const orders = {
    newest: 'coalesce(v.date, v.begin_date, item.created_at::date) DESC, item.number DESC',
    soonest: 'v.date, v.starts_at NULLS FIRST, item.number',
    title: 'shared.plain(v.title), item.number',
    chosen: `${place(EVERY_STATE)}, item.number`,
    'chosen, then title': `${place(EVERY_STATE)}, shared.plain(v.title), item.number`,
    'chosen by state': `${place(state)}, ${place(EVERY_STATE)}, item.number`,
  };
  return orders[order];
}
