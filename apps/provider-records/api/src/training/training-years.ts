import { licenses, publishedHomes } from '@hearth/provider-records-contract';
import {
  and,
  compare,
  is,
  isNull,
  isSet,
  lateral,
  maxOf,
  or,
  pick,
  rowsOf,
  scalar,
  select,
  startOfDay,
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

/** Each home's, in SQL so that all homes can be read in the order of its last day. */
export function trainingYears() {
  const [home, earlier] = [rowsOf(publishedHomes), ownRows(licenses)];
  const license = licenseOf(home);
  const { beginDate, endDate } = license;
  const earlierEnd = select({ day: maxOf(earlier.endDate) })
    .from(earlier)
    .where(
      and(
        is(earlier.providerId, home.id),
        compare(earlier.endDate, '<=', beginDate),
        compare(earlier.status, '<>', 'Pending'),
        compare(earlier.id, '<>', license.id),
      ),
    );
  const { coming, after } = trainingYear(home.today, beginDate, endDate, scalar(earlierEnd));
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
