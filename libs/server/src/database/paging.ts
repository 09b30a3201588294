import type { Page, PageQuery } from '@hearth/contracts';
import type { Db } from './database';

export const offsetOf = ({ page, pageSize }: PageQuery) => (page - 1) * pageSize;

export function toPage<Item>(items: Item[], total: number, query: PageQuery): Page<Item> {
  return { items, total, page: query.page, pageSize: query.pageSize };
}

/** One page of a SELECT, and the count of all its rows. */
export async function queryPage<Item>(
  db: Db,
  { select, orderBy, parameters }: { select: string; orderBy: string; parameters: unknown[] },
  query: PageQuery,
): Promise<Page<Item>> {
  const [items, [counted]] = await Promise.all([
    db.query<Item[]>(
      `${select} ORDER BY ${orderBy} LIMIT ${query.pageSize} OFFSET ${offsetOf(query)}`,
      parameters,
    ),
    db.query<[{ total: number }]>(`SELECT count(*) AS total FROM (${select}) counted`, parameters),
  ]);
  return toPage(items, counted.total, query);
}
