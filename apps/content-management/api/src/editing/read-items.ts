import {
  contentKinds,
  type KindName,
  type Listed,
  type Saved,
  type SavedQuery,
} from '@hearth/content-management-contract';
import type { Page, PageQuery } from '@hearth/contracts';
import {
  and,
  compare,
  hasWords,
  is,
  isAnyOf,
  isNull,
  iso,
  joinedOn,
  perhaps,
  pick,
  plain,
  queryPage,
  readAll,
  readOne,
  rowsOf,
  select,
  TODAY,
  type Db,
  type Select,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import { Version, type Item } from '../items/entities';
import { categoryOf, wordsIn } from '../items/list-entries';
import {
  contentColumns,
  contentOf,
  inForce,
  isAt,
  orderOf,
  pair,
  type ContentRow,
} from '../items/queries';
import type { ItemKey } from './write-items';

/** An item's `live` version that readers get, the `next` if one waits, and the `status` that goes by them. */
export function standingOf(item: Table<Item>) {
  const [live, next] = [perhaps(rowsOf(Version)), perhaps(rowsOf(Version))];
  const status = sql<
    Saved['status']
  >`CASE WHEN ${isNull(live.id)} THEN 'draft' WHEN ${compare(live.beginDate, '>', TODAY)} THEN 'scheduled' WHEN ${compare(live.endDate, '<', TODAY)} THEN 'expired' ELSE 'active' END`;
  /** The item must be the query's last table. */
  const joinTo = <Row>(query: Select<Row>) =>
    query
      .leftJoin(live, joinedOn(is(live.itemId, item.id), is(live.version, inForce(item, TODAY))))
      .leftJoin(
        next,
        joinedOn(
          is(next.itemId, item.id),
          is(next.version, item.liveVersion),
          compare(next.id, '<>', live.id),
        ),
      ) as Select<Row>;
  return { live, next, status, joinTo };
}

/** Items with their versions, as editors see them. */
function savedVersions() {
  const shown = pair();
  const { item, version } = shown;
  const { live, next, status, joinTo } = standingOf(item);
  const rows = joinTo(
    select({
      ...contentColumns(shown),
      ...pick(version, 'published', 'authorName'),
      number: item.number,
      liveVersion: live.version,
      nextVersion: next.version,
      nextBeginDate: next.beginDate,
      status,
      savedAt: iso(version.createdAt),
    }).from(version, item),
  );
  return { ...shown, live, status, rows };
}

const asSaved = (page: Page<ContentRow>) => ({ ...page, items: page.items.map(contentOf<Saved>) });

/** By their items' ids, the versions that readers get in place of these. */
async function liveVersions(db: Db, newest: Saved[]): Promise<Map<string, Saved>> {
  const { item, version, rows: saved } = savedVersions();
  const rows = await readAll(
    db,
    saved.where(
      and(
        isAt({ item, version }, inForce(item, TODAY)),
        isAnyOf(
          item.id,
          newest.map(({ id }) => id),
        ),
        compare(version.version, '<', item.version),
      ),
    ),
  );
  return new Map(rows.map(contentOf<Saved>).map((live) => [live.id, live]));
}

export async function listItems(db: Db, name: KindName, query: SavedQuery): Promise<Page<Listed>> {
  const { show, search, from, to, sort, order } = query;
  const kind = contentKinds[name];
  const saved = savedVersions();
  const { item, version, status, live: shown } = saved;
  // The query's schema lets `sort` be only the name of a declared field.
  const sortedText = sql<string>`(${version.fields} ->> ${sql.lit(sort ?? '')})`;
  const sortKey =
    kind.fields[sort ?? '']?.kind === 'number'
      ? sql`${sortedText}::numeric`
      : plain(sort === 'category' ? categoryOf(version) : sortedText);
  const listing = saved.rows
    .where(
      and(
        isAt(saved),
        is(item.kind, name),
        show && compare(status, show === 'active' ? '=' : '<>', 'active'),
        hasWords(wordsIn(version), search),
        from && compare(sql<string>`greatest(${version.lastDate}, ${shown.lastDate})`, '>=', from),
        to && compare(sql<string>`least(${version.date}, ${shown.date})`, '<=', to),
      ),
    )
    .orderBy(
      sort
        ? sql`${sortKey} ${order === 'desc' ? sql`DESC` : sql`ASC`} NULLS LAST, ${item.number}`
        : orderOf(kind, saved),
    );
  const page = asSaved(await queryPage(db, listing, query));
  const live = await liveVersions(db, page.items);
  return {
    ...page,
    items: page.items.map((one) => ({ ...one, live: live.get(one.id) ?? null })),
  };
}

/** The newest first. */
export async function listVersions(db: Db, { kind, id }: ItemKey, query: PageQuery) {
  const { item, version, rows } = savedVersions();
  const page = await queryPage(
    db,
    rows
      .where(and(is(version.itemId, item.id), is(item.id, id), is(item.kind, kind)))
      .orderBy(version.version, 'desc'),
    query,
  );
  return asSaved(found(page.total > 0 ? page : undefined));
}

export async function getItem(db: Db, { kind, id }: ItemKey): Promise<Saved> {
  const saved = savedVersions();
  return contentOf(
    await readOne(
      db,
      saved.rows.where(and(isAt(saved), is(saved.item.id, id), is(saved.item.kind, kind))),
    ),
  );
}
