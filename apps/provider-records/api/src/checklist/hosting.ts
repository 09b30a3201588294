import { publishedStays } from '@hearth/children-contract';
import type { publishedChecks } from '@hearth/provider-records-contract';
import {
  and,
  compare,
  exists,
  is,
  isSet,
  or,
  rowsOf,
  select,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';

/** It has a list or a child. A home that was turned down keeps what it did not pass, but is nobody's work. */
export function isLookedAfter({
  providerId,
  items,
  failed,
  unmet,
}: Table<RowIn<typeof publishedChecks>>) {
  const stay = rowsOf(publishedStays);
  const hosts = select()
    .from(stay)
    .where(and(is(stay.providerId, providerId), stay.current))
    .offset(sql.lit(0));
  return or(compare(items, '>', failed), isSet(unmet), exists(hosts));
}
