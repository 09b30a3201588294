// Which visits the state rules ask for. None of it is stored.
import { publishedChildren, publishedStays } from '@hearth/children-contract';
import { addMonths } from '@hearth/contracts';
import { AT_HOME, type VisitOwed } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { caseInReach, nameKnownTo, type HomeVisit, type Reach } from '@hearth/server/access';
import { StateRule } from '@hearth/server/agency';
import {
  and,
  coalesce,
  compare,
  derived,
  every,
  exists,
  is,
  isNull,
  isSet,
  joinedOn,
  lateral,
  lookUp,
  minOf,
  not,
  or,
  pick,
  plusDays,
  readAll,
  rowsOf,
  scalar,
  select,
  unionAll,
  type Columns,
  type Db,
} from '@hearth/server/database';

import { sql, type Expression } from 'kysely';
import { visitRows } from './entities';
import { isVisitMade } from './sight';

type Day = Expression<string>;
type Stay = Columns<{ kind: string; beginDate: string; endDate: string | null }>;

/** A child who came later than this before a period's end is first owed a visit in the next. */
const GRACE_DAYS = 6;

const livesThere = (stay: Stay, day: Day) =>
  and(
    is(stay.kind, sql.lit('Primary')),
    compare(stay.beginDate, '<=', day),
    or(isNull(stay.endDate), compare(stay.endDate, '>=', day)),
  );

/** In this stay or, where one follows another in the same home, in the one before. */
function livedThere(
  stay: Stay & Columns<{ childId: string; providerId: string | null }>,
  day: Day,
) {
  const earlier = rowsOf(publishedStays);
  const same = and(is(earlier.childId, stay.childId), is(earlier.providerId, stay.providerId));
  return or(
    compare(stay.beginDate, '<=', day),
    exists(
      select()
        .from(earlier)
        .where(and(same, livesThere(earlier, day))),
    ),
  );
}

/** The period of so many months that has this day. Periods begin in January. */
function periodOf(day: Day, months: Expression<number>) {
  const first = sql`(date_trunc('month', ${day}::timestamp) - make_interval(months => (extract(month FROM ${day})::int - 1) % ${months}))`;
  return {
    from: sql<string>`${first}::date`,
    to: sql<string>`((${first} + make_interval(months => ${months}))::date - 1)`,
  };
}

type Duty = Columns<{ providerId: string; childId: string | null; alone: boolean }>;

/** The day of the first visit between two days that meets a duty. One that is sealed from the caller meets it too. */
function seenBetween({ providerId, childId, alone }: Duty, from: Day, to: Day) {
  const row = visitRows();
  const meets = sql<boolean>`CASE WHEN ${childId} IS NULL THEN ${is(coalesce(row.place, sql.lit(AT_HOME)), sql.lit(AT_HOME))}
    ELSE ${childId} = ANY(${row.seenAlone}) OR NOT ${alone} AND ${childId} = ANY(${row.seenWithOthers}) END`;
  return scalar(
    select(pick(row, 'date'))
      .from(row)
      .where(
        and(
          is(row.providerId, providerId),
          sql`${row.date} BETWEEN ${from} AND ${to}`,
          isVisitMade(row),
          meets,
        ),
      )
      .orderBy(row.date)
      .limit(sql.lit(1)),
  );
}

/** The homes or the children that are owed a visit in the periods that have these days. */
function duties(reach: Reach, whose: 'home' | 'child', days: (today: Day) => Expression<string[]>) {
  const [stay, home, rule] = [rowsOf(publishedStays), rowsOf(publishedHomes), rowsOf(StateRule)];
  const months = sql<number>`nullif(coalesce(${whose === 'home' ? rule.homeVisitMonths : rule.childVisitMonths}, 1), 0)`;
  const given = lateral(select({ day: sql<string>`unnest(${days(home.today)})` }).from());
  // The offset has it worked out once for each home, and not at each mention.
  const period = lateral(select(periodOf(given.day, months)).from().offset(sql.lit(0)));
  const birthDate = lookUp(publishedChildren, 'birthDate', stay.childId);
  return select({
    providerId: home.id,
    timeZone: home.timeZone,
    childId: whose === 'home' ? sql<string | null>`NULL::uuid` : stay.childId,
    alone:
      whose === 'home'
        ? sql.lit(false)
        : or(
            isNull(rule.seenAloneFromAge),
            sql`${birthDate} + make_interval(years => ${rule.seenAloneFromAge}) <= ${period.from}`,
          ),
    months,
    ...pick(period, 'from', 'to'),
    wasOwed: sql<boolean>`bool_or(${compare(stay.beginDate, '<', plusDays(period.from, -GRACE_DAYS))})`,
  })
    .from(home)
    .innerJoin(rule, joinedOn(is(rule.state, home.state)))
    .crossJoin(given)
    .crossJoin(period)
    .innerJoin(stay, joinedOn(is(stay.providerId, home.id)))
    .where(
      and(
        livesThere(stay, period.to),
        livedThere(stay, plusDays(period.to, -GRACE_DAYS)),
        caseInReach(reach, stay),
        whose === 'home' &&
          caseInReach(reach, { ...pick(stay, 'providerId'), childId: sql<null>`NULL::uuid` }),
      ),
    )
    .groupBy(sql`1, 2, 3, 4, 5, 6, 7`);
}

/**
 * A row for each home and each child that is owed a visit in a period that has one of these days. A child is owed one
 * for living in the home through the period's last week, and a home for having such a child.
 */
export function visitsOwed(reach: Reach, days: (today: Day) => Expression<string[]>) {
  const duty = derived(unionAll(duties(reach, 'home', days), duties(reach, 'child', days)));
  return select({ ...every(duty), seenOn: seenBetween(duty, duty.from, duty.to) }).from(duty);
}

type Owed = Duty & Columns<{ from: string; months: number; wasOwed: boolean }>;

/** The visit of the period before was owed and not made. Nothing is held against the time before the agency's first visit on record. */
export function missedLast(owed: Owed) {
  const any = visitRows();
  const firstOnRecord = scalar(select({ first: minOf(any.date) }).from(any));
  const before = sql<string>`(${owed.from} - make_interval(months => ${owed.months}))::date`;
  return and(
    owed.wasOwed,
    coalesce(compare(firstOnRecord, '<', owed.from), sql.lit(false)),
    not(isSet(seenBetween(owed, before, plusDays(owed.from, -1)))),
  );
}

/** A day in each month from that of one day to that of another. */
export function inMonths(from: string, to: string) {
  const days: string[] = [];
  for (let day = `${from.slice(0, 7)}-01`; day <= to; day = addMonths(day, 1)) days.push(day);
  return () => sql<string[]>`${days}::date[]`;
}

/** What a home and each child there are owed now or, if they have only just come, next. */
export async function readOwed(db: Db, { home, reach }: HomeVisit): Promise<VisitOwed[]> {
  const owed = derived(visitsOwed(reach, inMonths(home.today, addMonths(home.today, 1))));
  const rows = await readAll(
    db,
    select({
      ...pick(owed, 'childId', 'months', 'alone', 'seenOn'),
      childName: nameKnownTo(home.id, owed.childId),
      dueDate: owed.to,
      missed: and(isNull(owed.seenOn), compare(owed.from, '<=', home.today), missedLast(owed)),
    })
      .from(owed)
      .where(is(owed.providerId, home.id))
      .distinctOn(owed.childId)
      .orderBy(owed.childId)
      .orderBy(owed.to),
  );
  return rows.toSorted((a, b) => (a.childName ?? '').localeCompare(b.childName ?? ''));
}
