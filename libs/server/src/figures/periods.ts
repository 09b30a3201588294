import { addDays, addMonths } from '@hearth/contracts';
import { sql, type Expression } from 'kysely';
import { and, coalesce, compare, or } from '../database/sql';
import { derived, type Columns } from '../database/tables';
import type { Period } from './source';

/** So many months, the last of which is `month`. */
export function periodOf(today: string, month = today.slice(0, 7), months = 1): Period {
  const next = addMonths(`${month}-01`, 1);
  return { first: addMonths(next, -months), last: addDays(next, -1), today };
}

/** Those that have begun. `day` is a month's last day, or today. */
export const monthsOf = ({ first, last, today }: Period) =>
  derived(sql<{ first: string; day: string }>`(
    SELECT first::date, least((first + interval '1 month')::date - 1, ${today}::date) AS day
    FROM generate_series(${first}::timestamp, least(${last}::timestamp, ${today}::timestamp), '1 month') first)`);

/** The date of an instant in a time zone. */
export const dayIn = (instant: Expression<Date | null>, timeZone: Expression<string>) =>
  sql<string>`(${instant} AT TIME ZONE ${timeZone})::date`;

/** The instant is in the period in some time zone, which an index can answer. */
export const isAround = ({ first, last }: Period, instant: Expression<Date | null>) =>
  sql<boolean>`(${instant} >= ${first}::date - 1 AND ${instant} < ${last}::date + 2)`;

export const hoursBetween = (from: Expression<Date | null>, to: Expression<Date | null>) =>
  sql<number | null>`(extract(epoch FROM ${to} - ${from}) / 3600)`;

/** The child had the bed that night. Today, so has one who is about to come. */
export const holdsBed = (
  stay: Columns<{ beginDate: string; endDate: string | null }>,
  day: Expression<string>,
  { today }: Period,
) =>
  and(
    or(compare(stay.beginDate, '<=', day), compare(day, '=', today)),
    coalesce(compare(stay.endDate, '>', day), true),
  );
