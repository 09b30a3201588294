// A home's past, for the figures and the audit packet.
import { publishedStays } from '@hearth/children-contract';
import { licenses } from '@hearth/provider-records-contract';
import { notSealed, type Reach } from '@hearth/server/access';
import { and, compare, is, minOf, rowsGivenBy, rowsOf, select } from '@hearth/server/database';
import { sql } from 'kysely';
import { ownRows, type HomeRows } from '../own-rows';

/** Each license that was ever in force. `days` is a set of ranges. */
export const licensedDays = ({ id, today }: HomeRows) =>
  rowsGivenBy(
    sql<{
      capacity: number | null;
      beginDate: string | null;
      days: unknown;
    }>`provider_records.licensed_days(${id}, ${today})`,
  );

/** When its first license began, or its first child came. Null if it has had neither. */
export function openedOn({ id }: HomeRows, reach: Reach) {
  const [license, stay] = [ownRows(licenses), rowsOf(publishedStays)];
  const licensed = select({ on: minOf(sql<string>`coalesce(${license.beginDate}, '-infinity')`) })
    .from(license)
    .where(and(is(license.providerId, id), compare(license.status, '<>', 'Pending')));
  const placed = select({ on: minOf(stay.beginDate) })
    .from(stay)
    .where(and(is(stay.providerId, id), notSealed(reach, stay.childId)));
  return sql<string | null>`least(${licensed}, ${placed})`;
}
