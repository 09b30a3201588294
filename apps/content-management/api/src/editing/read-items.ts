import {
  contentKinds,
  type KindName,
  type Listed,
  type Saved,
  type SavedQuery,
} from '@hearth/content-management-contract';
import { agencyToday, type Page, type PageQuery } from '@hearth/contracts';
import { hasWords, iso, queryPage, type Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { CATEGORY, WORDS } from '../items/list-entries';
import {
  binder,
  CONTENT,
  contentOf,
  inForce,
  itemsAt,
  orderOf,
  type Bind,
  type ContentRow,
} from '../items/queries';
import type { ItemKey } from './write-items';

/** Joins an `item` to the `live` version that readers get, the `next` if one waits, and the `status` that goes by them. */
export const withStatus = (bind: Bind) => `
  LEFT JOIN content_management.versions live ON live.item_id = item.id AND live.version = ${inForce(bind(agencyToday()))}
  LEFT JOIN content_management.versions next ON next.item_id = item.id AND next.version = item.live_version AND next.id <> live.id
  CROSS JOIN LATERAL (
    SELECT CASE WHEN live.id IS NULL THEN 'draft' WHEN live.begin_date > today THEN 'scheduled'
      WHEN live.end_date < today THEN 'expired' ELSE 'active' END AS status
    FROM CAST(${bind(agencyToday())} AS date) today
  ) standing`;

const SAVED = `${CONTENT}, item.number, live.version AS "liveVersion", next.version AS "nextVersion", next.begin_date AS "nextBeginDate",
  status, v.published,
  v.author_name AS "authorName", ${iso('v.created_at')} AS "savedAt"`;

const asSaved = (page: Page<ContentRow>) => ({ ...page, items: page.items.map(contentOf<Saved>) });

/** By their items' ids, the versions that readers get in place of these. */
async function liveVersions(db: Db, newest: Saved[]): Promise<Map<string, Saved>> {
  const { bind, parameters } = binder();
  const rows = await db.query<ContentRow[]>(
    `SELECT ${SAVED} FROM ${itemsAt(inForce(bind(agencyToday())))} ${withStatus(bind)}
     WHERE item.id = ANY(${bind(newest.map(({ id }) => id))}) AND v.version < item.version`,
    parameters,
  );
  return new Map(rows.map(contentOf<Saved>).map((live) => [live.id, live]));
}

export async function listItems(db: Db, name: KindName, query: SavedQuery): Promise<Page<Listed>> {
  const { show, search, from, to, sort, order } = query;
  const kind = contentKinds[name];
  const { bind, parameters } = binder();
  const conditions = [
    `item.kind = ${bind(name)}`,
    show && `status ${show === 'active' ? '=' : '<>'} 'active'`,
    search && hasWords(WORDS, bind(search)),
    from && `greatest(v.last_date, live.last_date) >= ${bind(from)}`,
    to && `least(v.date, live.date) <= ${bind(to)}`,
  ];
  const select = `SELECT ${SAVED} FROM ${itemsAt()} ${withStatus(bind)}
    WHERE ${conditions.filter(Boolean).join(' AND ')}`;
  // The query's schema lets `sort` be only the name of a declared field.
  const sortKey =
    kind.fields[sort ?? '']?.kind === 'number'
      ? `(v.fields ->> '${sort}')::numeric`
      : `shared.plain(${sort === 'category' ? CATEGORY : `v.fields ->> '${sort}'`})`;
  const orderBy = sort ? `${sortKey} ${order} NULLS LAST, item.number` : orderOf(kind);
  const page = asSaved(await queryPage<ContentRow>(db, { select, orderBy, parameters }, query));
  const live = await liveVersions(db, page.items);
  return {
    ...page,
    items: page.items.map((item) => ({ ...item, live: live.get(item.id) ?? null })),
  };
}

/** The newest first. */
export async function listVersions(db: Db, { kind, id }: ItemKey, query: PageQuery) {
  const { bind, parameters } = binder();
  const select = `SELECT ${SAVED} FROM content_management.items item
    JOIN content_management.versions v ON v.item_id = item.id ${withStatus(bind)}
    WHERE item.id = ${bind(id)} AND item.kind = ${bind(kind)}`;
  const orderBy = 'v.version DESC';
  const page = await queryPage<ContentRow>(db, { select, orderBy, parameters }, query);
  return asSaved(found(page.total > 0 ? page : undefined));
}

export async function getItem(db: Db, { kind, id }: ItemKey): Promise<Saved> {
  const { bind, parameters } = binder();
  const [row] = await db.query<ContentRow[]>(
    `SELECT ${SAVED} FROM ${itemsAt()} ${withStatus(bind)}
     WHERE item.id = ${bind(id)} AND item.kind = ${bind(kind)}`,
    parameters,
  );
  return contentOf(found(row));
}
