import { facilityTypes } from '@hearth/children-contract';
import {
  publishedAddresses,
  publishedHomes,
  publishedMembers,
} from '@hearth/provider-records-contract';
import {
  and,
  arrayOf,
  coalesce,
  is,
  isAmong,
  isSet,
  lookUp,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { placementRows } from '../own-rows';
import { hiding } from './hide-families';

/** Takes out of a text, however it came in, what would give away a child's other families. */
export async function hidingFamilies(db: Db, childId: string, readerId: string | null) {
  const [stay, member] = [placementRows(), rowsOf(publishedMembers)];
  const address = rowsOf(publishedAddresses);
  const ofAddresses = <Value>(value: Expression<Value>) =>
    arrayOf(select({ value }).from(address).where(is(address.providerId, stay.providerId)));
  const families = await readAll(
    db,
    select({
      name: coalesce(lookUp(publishedHomes, 'name', stay.providerId), stay.placeName),
      number: lookUp(publishedHomes, 'number', stay.providerId),
      phones: sql<
        (string | null)[]
      >`${ofAddresses(address.phone)} || ${lookUp(publishedHomes, 'phone', stay.providerId)}`,
      streets: ofAddresses(address.street),
      people: arrayOf(
        select(pick(member, 'name')).from(member).where(is(member.providerId, stay.providerId)),
      ),
    })
      .from(stay)
      .where(
        and(
          is(stay.childId, childId),
          sql`${stay.providerId} IS DISTINCT FROM ${readerId}`,
          or(isSet(stay.providerId), not(coalesce(isAmong(stay.placeType, facilityTypes), false))),
        ),
      ),
  );
  return hiding(families);
}
