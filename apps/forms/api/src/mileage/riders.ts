import type { Reach } from '@hearth/server/access';
import type { Table } from '@hearth/server/database';
import { sql, type RawBuilder } from 'kysely';
import type { StoredTrip } from './entities';

/**
 * A trip with a sealed child is still approved and paid, so only its children are left out. All of them are,
 * since its names are not in the order of its ids.
 */
export function ridersOf({ sealed }: Reach, trip: Table<StoredTrip>) {
  const hidden = sql`${trip.childIds} && ${sealed.children}::uuid[]`;
  const shown = (list: RawBuilder<string[]>) =>
    sealed.children.length === 0
      ? list
      : sql<string[]>`CASE WHEN ${hidden} THEN '{}' ELSE ${list} END`;
  return { childIds: shown(trip.childIds), childNames: shown(trip.childNames) };
}
