import { contentKinds, type ContentKind, type KindName } from '@hearth/content-management-contract';
import { emptyValue, linkName, type Fields, type Values } from '@hearth/contracts';
import {
  and,
  compare,
  is,
  iso,
  joinedOn,
  or,
  pick,
  plain,
  rowsOf,
  scalar,
  select,
  type Operand,
  type Selected,
  type Table,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { sql, type Expression } from 'kysely';
import { EVERY_STATE, Item, Position, Version, VersionFile } from './entities';
import { withWordings, wordingsIn, categoryLabelOf } from './list-entries';

/** An item with one of its versions. */
export interface Pair {
  item: Table<Item>;
  version: Table<Version>;
}

export const pair = (): Pair => ({ item: rowsOf(Item), version: rowsOf(Version) });

/** The number of an item's published version that holds on a day. */
export const inForce = (item: Table<Item>, day: Operand<string>) =>
  sql<
    number | null
  >`CASE WHEN ${compare(item.interimUntil, '>', day)} THEN ${item.interimVersion} ELSE ${item.liveVersion} END`;

/** The version is the item's with this number: by default, its newest. */
export const isAt = ({ item, version }: Pair, number: Expression<number | null> = item.version) =>
  and(is(version.itemId, item.id), is(version.version, number));

export function contentColumns({ item, version }: Pair) {
  const [held, file] = [rowsOf(VersionFile), rowsOf(StoredFile)];
  const fileNames = select({
    byId: sql<Record<string, string>>`coalesce(jsonb_object_agg(${file.id}, ${file.name}), '{}')`,
  })
    .from(held)
    .innerJoin(file, joinedOn(is(file.id, held.fileId)))
    .where(is(held.versionId, version.id));
  return {
    ...pick(item, 'id', 'kind'),
    ...pick(version, 'version', 'fields'),
    outdatedSpanish: sql<string[]>`ARRAY(SELECT jsonb_object_keys(${version.outdated}))`,
    startsAt: iso(version.startsAt),
    endsAt: iso(version.endsAt),
    fileNames: scalar(fileNames).$notNull(),
    wordings: wordingsIn(version),
    categoryLabel: categoryLabelOf(version),
  };
}

export type ContentRow = Selected<ReturnType<typeof contentColumns>>;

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

export function listedUnder(name: KindName, { item, version }: Pair) {
  const { alsoLists } = contentKinds[name];
  return or(
    is(item.kind, name),
    alsoLists && and(is(item.kind, alsoLists as KindName), version.featured),
  );
}

export const forState = ({ states }: Table<Version>, state: string) =>
  or(sql`${states} = '{}'`, sql`${state} = ANY(${states})`);

/** What follows ORDER BY. */
export function orderOf({ order }: ContentKind, { item, version }: Pair, state = EVERY_STATE) {
  const chosen = rowsOf(Position);
  const place = (scope: string) =>
    scalar(
      select(pick(chosen, 'position'))
        .from(chosen)
        .where(and(is(chosen.itemId, item.id), is(chosen.state, scope))),
    );
  const orders = {
    newest: sql`coalesce(${version.date}, ${version.beginDate}, ${item.createdAt}::date) DESC, ${item.number} DESC`,
    soonest: sql`${version.date}, ${version.startsAt} NULLS FIRST, ${item.number}`,
    title: sql`${plain(version.title)}, ${item.number}`,
    chosen: sql`${place(EVERY_STATE)}, ${item.number}`,
    'chosen, then title': sql`${place(EVERY_STATE)}, ${plain(version.title)}, ${item.number}`,
    'chosen by state': sql`${place(state)}, ${place(EVERY_STATE)}, ${item.number}`,
  };
  return orders[order];
}

export const showsOn = ({ beginDate, endDate }: Table<Version>, day: Operand<string>) =>
  sql<boolean>`daterange(${beginDate}, ${endDate}, '[]') @> ${day}::date`;
