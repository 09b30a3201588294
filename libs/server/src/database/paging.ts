import { COUNTED_AHEAD, type Page, type PageQuery } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import type { Db } from './database';
import { readAll, readOne } from './read';
import { select, type Select } from './select';
import { countRows } from './sql';
import { derived } from './tables';

export const offsetOf = ({ page, pageSize }: PageQuery) => (page - 1) * pageSize;

export function toPage<Item>(items: Item[], total: number, query: PageQuery): Page<Item> {
  return { items, total, page: query.page, pageSize: query.pageSize };
}

/** How many rows a query has, but no more than `limit`. */
export async function countUpTo(
  db: Db,
  query: Expression<unknown>,
  limit: number,
): Promise<number> {
  const counted = derived(select().from(derived(query)).limit(sql.lit(limit)));
  return (await readOne(db, select({ total: countRows() }).from(counted))).total;
}

/** A page with its count. Counting stops some way past the page, so a long list is as quick as a short one. */
export async function countedPage<Item>(
  db: Db,
  listing: Expression<unknown>,
  items: Item[],
  query: PageQuery,
): Promise<Page<Item>> {
  const offset = offsetOf(query);
  const isLast = items.length < query.pageSize && (items.length > 0 || offset === 0);
  if (isLast) return toPage(items, offset + items.length, query);
  const limit = offset + COUNTED_AHEAD;
  const total = await countUpTo(db, listing, limit + 1);
  return total > limit
    ? { ...toPage(items, limit, query), more: true }
    : toPage(items, total, query);
}

/** One page of a query, in its order. */
export async function queryPage<Item>(db: Db, listing: Select<Item>, query: PageQuery) {
  const items = await readAll(db, listing.limit(query.pageSize).offset(offsetOf(query)));
  return countedPage(db, listing.clearOrderBy(), items, query);
}
