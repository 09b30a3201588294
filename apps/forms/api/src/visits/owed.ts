// Which visits the state rules ask for. None of it is stored.
import { publishedChildren, publishedStays } from '@hearth/children-contract';
import { addMonths } from '@hearth/contracts';
import { AT_HOME, type VisitOwed } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { caseInReach, nameKnownTo, type HomeVisit, type Reach } from '@hearth/server/access';
import { ruleOn, StateRule } from '@hearth/server/agency';
import {
  and,
  coalesce,
  compare,
  derived,
  every,
  exists,
  is,
  isAnyOf,
  isNull,
  isSet,
  lateral,
  lookUp,
  minOf,
  onlyIf,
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
  type RowIn,
  type Table,
} from '@hearth/server/database';

import { sql, type Expression } from 'kysely';
import { visitRows } from './entities';
import { isVisitMade } from './sight';

type Day = Expression<string>;
type Stays = Table<RowIn<typeof publishedStays>>;

/** A child who came later than this before a period's end is first owed a visit in the next. */
const GRACE_DAYS = 6;

const livesThere = (stay: Stays, day: Day) =>
  and(
    is(stay.kind, sql.lit('Primary')),
    compare(stay.beginDate, '<=', day),
    or(isNull(stay.endDate), compare(stay.endDate, '>=', day)),
  );

/** In this stay or, where one follows another in the same home, in the one before. */
function livedThere(stay: Stays, day: Day) {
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

/** These days, or each home's own today. */
type Days = string[] | 'today';

type VisitRule = 'homeVisitMonths' | 'childVisitMonths';

/** Null if no visit is owed. */
const monthsOn = (rule: Table<StateRule>, name: VisitRule, day: Day) =>
  sql<number>`nullif(coalesce(${ruleOn(rule, name, day)}, 1), 0)`;

/** It is worked out once, and not at each mention. */
const once = <Chosen extends Record<string, Expression<unknown>>>(chosen: Chosen) =>
  lateral(select(chosen).from().offset(sql.lit(0)));

/** The period that ends on a day, by the rule of that day. It has no `from` if none does. */
function periodEnding(rule: Table<StateRule>, name: VisitRule, day: Day) {
  const { from, to } = periodOf(day, monthsOn(rule, name, day));
  return { from: onlyIf(is(to, day), from), aloneFrom: ruleOn(rule, 'seenAloneFromAge', day) };
}

/**
 * Each state's periods under one of the rules, each with the one before. A period goes by the rule of its last day, so
 * one that has ended never changes, and one that a new rule cut short owes nothing.
 */
function periodsOfStates(name: VisitRule, days: Days) {
  const rule = rowsOf(StateRule);
  const asked =
    days === 'today'
      ? sql`ARRAY(SELECT (now() AT TIME ZONE 'UTC')::date + generate_series(-1, 1))`
      : sql`${days}::date[]`;
  const given = derived(select({ day: sql<string>`unnest(${asked})` }).from());
  const { to: monthsEnd } = periodOf(given.day, sql.lit(1));
  const then = once({ months: monthsOn(rule, name, monthsEnd) });
  const span = once(periodOf(given.day, then.months));
  const last = periodEnding(rule, name, plusDays(span.from, -1));
  return derived(
    select({
      ...{ state: rule.state, months: then.months, ...pick(span, 'from', 'to') },
      aloneFrom: ruleOn(rule, 'seenAloneFromAge', span.to),
      ...{ lastFrom: last.from, lastAloneFrom: last.aloneFrom },
      days: sql<string[]>`array_agg(${given.day})`,
    })
      .from(rule, given, then, span)
      .where(or(is(span.to, monthsEnd), is(monthsOn(rule, name, span.to), then.months)))
      .groupBy([rule.state, then.months, span.from, span.to]),
  );
}

function periodsUnder(name: VisitRule, days: Days) {
  const [home, period] = [rowsOf(publishedHomes), periodsOfStates(name, days)];
  return derived(
    select({ ...every(period), providerId: home.id, timeZone: home.timeZone })
      .from(home, period)
      .where(
        and(is(period.state, home.state), days === 'today' && isAnyOf(home.today, period.days)),
      ),
  );
}

type Period = ReturnType<typeof periodsUnder>;
const whenAndWhere = (period: Period) =>
  pick(period, 'providerId', 'timeZone', 'months', 'from', 'to', 'lastFrom', 'lastAloneFrom');

/** Of two stays that meet on the period's last day, it holds for the first. */
const lastsThrough = (
  reach: Reach,
  stay: Stays,
  { providerId, to }: Pick<Period, 'providerId' | 'to'>,
) =>
  and(
    is(stay.providerId, providerId),
    livesThere(stay, to),
    compare(stay.beginDate, '<', to),
    livedThere(stay, plusDays(to, -GRACE_DAYS)),
    caseInReach(reach, stay),
  );

function homesOwed(reach: Reach, days: Days) {
  const [period, stay] = [periodsUnder('homeVisitMonths', days), rowsOf(publishedStays)];
  const childId = sql<string | null>`NULL::uuid`;
  const hasChild = exists(
    select()
      .from(stay)
      .where(lastsThrough(reach, stay, period)),
  );
  return select({ ...whenAndWhere(period), childId, alone: sql.lit<boolean>(false) })
    .from(period)
    .where(and(hasChild, caseInReach(reach, { providerId: period.providerId, childId })));
}

/** The child was of that age when the period began. */
const isSeenAlone = (
  childId: Expression<string | null>,
  age: Expression<number | null>,
  from: Day,
) =>
  sql<boolean>`(${isNull(age)} OR ${lookUp(publishedChildren, 'birthDate', childId)} + make_interval(years => ${age}) <= ${from})`;

function childrenOwed(reach: Reach, days: Days) {
  const [period, stay] = [periodsUnder('childVisitMonths', days), rowsOf(publishedStays)];
  return select({
    ...{ ...whenAndWhere(period), childId: stay.childId },
    alone: isSeenAlone(stay.childId, period.aloneFrom, period.from),
  })
    .from(period, stay)
    .where(lastsThrough(reach, stay, period));
}

/**
 * A row for each home and each child that is owed a visit in a period that has one of these days. A child is owed one
 * for living in the home through the period's last week, and a home for having such a child.
 */
export function visitsOwed(reach: Reach, days: Days) {
  const duty = derived(unionAll(homesOwed(reach, days), childrenOwed(reach, days)));
  const made = lateral(
    select({ seenOn: seenBetween(duty, duty.from, duty.to) })
      .from()
      .offset(sql.lit(0)),
  );
  return select({ ...every(duty), seenOn: made.seenOn }).from(duty, made);
}

/** The day of the agency's first visit on record. Nothing is held against the time before. */
export function firstOnRecord() {
  const any = visitRows();
  return scalar(
    select({ first: minOf(any.date) })
      .from(any)
      .where(isVisitMade(any)),
  );
}

type Owed = Duty & Columns<{ from: string; lastFrom: string | null; lastAloneFrom: number | null }>;

/** The visit of the period before was owed, by the rules of that time, and not made. */
export function missedLast(reach: Reach, owed: Owed) {
  const stay = rowsOf(publishedStays);
  const lastPeriod = { providerId: owed.providerId, to: plusDays(owed.from, -1) };
  const wasOwed = select()
    .from(stay)
    .where(
      and(
        lastsThrough(reach, stay, lastPeriod),
        or(isNull(owed.childId), is(stay.childId, owed.childId)),
      ),
    );
  const from = owed.lastFrom.$notNull();
  const alone = isSeenAlone(owed.childId, owed.lastAloneFrom, from);
  const seenOn = seenBetween(
    { ...pick(owed, 'providerId', 'childId'), alone },
    from,
    lastPeriod.to,
  );
  return and(
    coalesce(compare(firstOnRecord(), '<', owed.from), sql.lit(false)),
    isSet(owed.lastFrom),
    isNull(seenOn),
    exists(wasOwed),
  );
}

/** A day in each month from that of one day to that of another. */
export function inMonths(from: string, to: string) {
  const days: string[] = [];
  for (let day = `${from.slice(0, 7)}-01`; day <= to; day = addMonths(day, 1)) days.push(day);
  return days;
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
      missed: and(
        isNull(owed.seenOn),
        compare(owed.from, '<=', home.today),
        missedLast(reach, owed),
      ),
    })
      .from(owed)
      .where(is(owed.providerId, home.id))
      .distinctOn(owed.childId)
      .orderBy(owed.childId)
      .orderBy(owed.to),
  );
  return rows.toSorted((a, b) => (a.childName ?? '').localeCompare(b.childName ?? ''));
}
