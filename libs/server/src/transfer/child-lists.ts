// A cell that lists children by their client IDs.
import { listsChildren, type Fields, type Value } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { is } from '../database/sql';
import { rowsOf } from '../database/tables';
import { owners } from '../sections/owners';

export const childListsIn = (fields: Fields) =>
  Object.keys(fields).filter((name) => listsChildren(fields[name]));

/** However people set them apart. */
export const clientIdsIn = (cell: Value | undefined) =>
  String(cell ?? '')
    .split(/[,;|&\n]|\sand\s/i)
    .flatMap((number) => number.trim() || []);

/** In the order in which they are stored. */
export function clientIdsOf(ids: Expression<unknown>) {
  const child = rowsOf(owners.child.view);
  return sql<string | null>`(SELECT string_agg(${child.number}, '; ' ORDER BY listed.position)
    FROM unnest(${ids}) WITH ORDINALITY listed(id, position) JOIN ${child} ON ${is(child.id, sql<string>`listed.id`)})`;
}
