import { COUNTED_AHEAD, type Page, type PageQuery } from '@hearth/contracts';
import type { Db } from './database';

export const offsetOf = ({ page, pageSize }: PageQuery) => (page - 1) * pageSize;

export function toPage<Item>(items: Item[], total: number, query: PageQuery): Page<Item> {
  return { items, total, page: query.page, pageSize: query.pageSize };
}

interface Listing {
  select: string;
  orderBy: string;
  parameters: unknown[];
}

/** How many rows a SELECT has, but no more than `limit`. */
export async function countUpTo(
  db: Db,
  { select, parameters }: Omit<Listing, 'orderBy'>,
  limit: number,
): Promise<number> {
  const [{ total }] = await db.query<[{ total: number }]>(
    `SELECT count(*) AS total FROM (SELECT FROM (${select}) listed LIMIT ${limit}) counted`,
    parameters,
  );
  return total;
}

/** A page with its count. Counting stops some way past the page, so a long list is as quick as a short one. */
export async function countedPage<Item>(
  db: Db,
  listing: Omit<Listing, 'orderBy'>,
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

/** One page of a SELECT. */
export async function queryPage<Item>(db: Db, listing: Listing, query: PageQuery) {
  const items = await db.query<Item[]>(
    `${listing.select} ORDER BY ${listing.orderBy} LIMIT ${query.pageSize} OFFSET ${offsetOf(query)}`,
    listing.parameters,
  );
  return countedPage(db, listing, items, query);
}
