import {
  contentKinds,
  inLanguage,
  withoutOutdated,
  type KindName,
  type Published,
  type PublishedQuery,
} from '@hearth/content-management-contract';
import { addDays, dateIn, instantOf } from '@hearth/contracts';
import { LookupEntry } from '@hearth/server/agency';
import {
  and,
  coalesce,
  compare,
  hasWords,
  is,
  or,
  pick,
  queryPage,
  readOne,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import * as z from 'zod';
import type { Version } from '../items/entities';
import { wordsIn } from '../items/list-entries';
import {
  contentColumns,
  contentOf,
  listedUnder,
  orderOf,
  pair,
  type ContentRow,
  type Pair,
} from '../items/queries';
import { isVisibleTo, type Reader } from './readers';

/** Both days count. A timed event falls on the reader's days, and an all-day one on its own. */
function during(
  reader: Reader,
  { kind, from, to, timeZone = reader.timeZone }: PublishedQuery,
  version: Table<Version>,
) {
  const upcoming = kind && contentKinds[kind].order === 'soonest';
  const first = from ?? (upcoming && dateIn(timeZone));
  const midnight = (day: string) => instantOf(day, '00:00', timeZone);
  return and(
    first &&
      coalesce(
        compare(version.endsAt, '>=', midnight(first)),
        compare(version.lastDate, '>=', first),
      ),
    to &&
      coalesce(
        compare(version.startsAt, '<', midnight(addDays(to, 1))),
        compare(version.date, '<=', to),
      ),
  );
}

/** A link that was saved before its category was reworded still finds it. */
function inCategory(version: Table<Version>, category: string) {
  const entry = rowsOf(LookupEntry);
  const meant = select(pick(entry, 'id'))
    .from(entry)
    .where(sql<boolean>`${category} = ANY(${entry.formerly} || ${entry.value})`);
  return or(is(version.category, category), sql`${version.categoryId} IN ${meant}`);
}

const publishedFor = (reader: Reader, shown: Pair) =>
  select(contentColumns(shown)).from(shown.item, shown.version).where(isVisibleTo(reader, shown));

const readBy = <Content>({ language = 'en' }: Reader, row: ContentRow) =>
  inLanguage(
    language,
    contentKinds[row.kind].fields,
    contentOf<object>({ ...row, fields: withoutOutdated(row.fields, row.outdatedSpanish) }),
  ) as Content;

export async function listPublished(db: Db, reader: Reader, query: PublishedQuery) {
  const { kind, category, search, first } = query;
  const shown = pair();
  const { item, version } = shown;
  const order = [
    ...(search ? [sql`${hasWords(version.title, search)} DESC`] : []),
    ...(first ? [sql`${version.featured} DESC`] : []),
    kind
      ? orderOf(contentKinds[kind], shown, reader.state)
      : sql`${version.createdAt} DESC, ${item.number}`,
  ];
  const listing = publishedFor(reader, shown)
    .where(
      and(
        kind && listedUnder(kind, shown),
        category && inCategory(version, category),
        hasWords(wordsIn(version), search),
        during(reader, query, version),
      ),
    )
    .orderBy(sql.join(order));
  const page = await queryPage(db, listing, query);
  return { ...page, items: page.items.map((row) => readBy<Published>(reader, row)) };
}

/** The guard checks the ids of guarded operations only. */
export const checkedId = (id: string) => found(z.guid().safeParse(id).data);

export async function getPublished<Content = Published>(
  db: Db,
  reader: Reader,
  id: string,
  kind?: KindName,
): Promise<Content> {
  const shown = pair();
  const wanted = and(is(shown.item.id, checkedId(id)), kind && is(shown.item.kind, kind));
  return readBy(reader, await readOne(db, publishedFor(reader, shown).where(wanted)));
}
