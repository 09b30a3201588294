import type { PacketPeriod } from '@hearth/contracts';
import { licenses, publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  isAmong,
  isNull,
  isSet,
  lateral,
  maxOf,
  not,
  or,
  pick,
  rowsOf,
  scalar,
  select,
  startOfDay,
  type Columns,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { isNotClosed, licenseOf } from '../licenses/current-license';
import { ownRows } from '../own-rows';

type Day = Expression<string | null>;

/**
 * The training year that a license is in. Its last one ends with it, and the others on the anniversaries
 * of that day, but none less than a year after the license begins. So its first year may be a long one.
 * That year reaches back twelve months at least, though never into the license before.
 * @public Its test loads it by its path.
 */
export function trainingYear(today: Day, beginDate: Day, endDate: Day, earlierEnd: Day) {
  const firstDue = sql<string>`(${beginDate} + interval '1 year -1 day')::date`;
  const anniversary = lateral(
    sql<{
      day: string;
    }>`(SELECT ${endDate} - make_interval(years => back) AS day FROM generate_series(1, (${endDate} - ${today}) / 365) back)`,
  );
  const coming = lateral(
    select({ due: sql<string>`coalesce(min(${anniversary.day})::date, ${endDate})` })
      .from(anniversary)
      .where(sql<boolean>`${anniversary.day} >= greatest(${today}, ${firstDue})`),
  );
  const yearBefore = sql<string>`(${coming.due} - interval '1 year')::date`;
  const after = sql<string>`CASE WHEN ${or(compare(yearBefore, '>=', firstDue), isNull(beginDate))} THEN ${yearBefore}
    ELSE greatest(least(${yearBefore}, ${beginDate} - 1), ${earlierEnd}) END`;
  return { coming, after };
}

function earlierEndOf(
  providerId: Expression<string>,
  { id, beginDate }: Columns<{ id: string; beginDate: string | null }>,
) {
  const earlier = ownRows(licenses);
  return scalar(
    select({ day: maxOf(earlier.endDate) })
      .from(earlier)
      .where(
        and(
          is(earlier.providerId, providerId),
          compare(earlier.endDate, '<=', beginDate),
          compare(earlier.status, '<>', 'Pending'),
          compare(earlier.id, '<>', id),
        ),
      ),
  );
}

/** Each home's, in SQL so that all homes can be read in the order of its last day. */
export function trainingYears() {
  const home = rowsOf(publishedHomes);
  const license = licenseOf(home);
  const { beginDate, endDate } = license;
  const { coming, after } = trainingYear(
    home.today,
    beginDate,
    endDate,
    earlierEndOf(home.id, license),
  );
  return select({
    providerId: home.id,
    ...pick(home, 'state', 'today'),
    due: coming.due,
    at: startOfDay(coming.due, home.timeZone),
    after,
  })
    .from(home, license, coming)
    .where(and(isNotClosed(home, license), isSet(endDate)));
}

/** One home's that a period touches, under whichever license. One that another license or the home's end cut short is left out. */
export function trainingYearsIn(providerId: string, { from, to }: PacketPeriod) {
  const [home, license, later] = [rowsOf(publishedHomes), ownRows(licenses), ownRows(licenses)];
  const { beginDate, endDate } = license;
  const [first, last] = [
    sql`greatest(${from}::date, ${beginDate})`,
    sql`least(${to}::date, ${endDate})`,
  ];
  const sample = lateral(
    sql<{
      day: string;
    }>`(SELECT least(${first} + days, ${last}) AS day FROM generate_series(0, ${last} - ${first} + 99, 100) days WHERE ${first} <= ${last})`,
  );
  const { coming, after } = trainingYear(
    sample.day,
    beginDate,
    endDate,
    earlierEndOf(home.id, license),
  );
  const takesOver = select()
    .from(later)
    .where(
      and(
        is(later.providerId, home.id),
        not(isAmong(later.status, ['Pending', 'Suspended'])),
        or(compare(later.beginDate, '>', beginDate), is(license.status, 'Suspended')),
        compare(later.beginDate, '<', coming.due),
        compare(later.endDate, '>=', endDate),
      ),
    );
  return select({
    providerId: home.id,
    ...pick(home, 'state', 'today'),
    due: coming.due,
    at: startOfDay(coming.due, home.timeZone),
    after,
  })
    .from(home, license, sample, coming)
    .distinct()
    .where(
      and(
        is(home.id, providerId),
        is(license.providerId, home.id),
        isSet(endDate),
        isAmong(license.status, ['Active', 'Provisional', 'Expired', 'Suspended']),
        coalesce(compare(home.endDate, '>', coming.due), true),
        not(exists(takesOver)),
      ),
    );
}
