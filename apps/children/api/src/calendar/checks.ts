import { checkKinds, childPaths, publishedStays, type Check } from '@hearth/children-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { StateRule } from '@hearth/server/agency';
import {
  and,
  compare,
  derived,
  every,
  is,
  isAmong,
  isNull,
  isSet,
  joinedOn,
  lateral,
  pick,
  plusDays,
  readAll,
  rowsOf,
  select,
  startOfDay,
  type Db,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { childRows } from '../own-rows';
import { appointmentRows } from './appointment-table';

export const NOTICE_DAYS = 30;

/**
 * The checks of each child who lives in a home. One is due some months after the last that was attended. With none
 * on record, it is due some days after the child's first placement. But of a child who came to Hearth later than
 * that, nobody knows when the last one was, so the months count from then.
 */
function checks() {
  const [stay, home, rule] = [rowsOf(publishedStays), rowsOf(publishedHomes), rowsOf(StateRule)];
  const [child, row, earlier] = [childRows(), appointmentRows(), rowsOf(publishedStays)];
  const [physical, dental] = [sql.lit(checkKinds[0]), sql.lit(checkKinds[1])];
  const asked = lateral(
    select({
      kind: sql<Check['kind']>`unnest(ARRAY[${physical}, ${dental}])`,
      months: sql<number | null>`unnest(ARRAY[${rule.physicalMonths}, ${rule.dentalMonths}])`,
    }).from(),
  );
  const held = lateral(
    select({
      lastDate: sql<string | null>`max(${row.date}) FILTER (WHERE ${row.attendance} = 'Attended')`,
      bookedDate: sql<string | null>`min(${row.date})
        FILTER (WHERE ${isNull(row.attendance)} AND ${row.date} >= ${home.today})`,
    })
      .from(row)
      .where(
        and(
          is(row.childId, child.id),
          isAmong(row.kind, checkKinds),
          is(row.kind, asked.kind),
          isNull(row.endDate),
        ),
      ),
  );
  const first = sql`(SELECT min(${earlier.beginDate}) + ${rule.firstCheckDays} FROM ${earlier}
    WHERE ${is(earlier.childId, child.id)} AND ${earlier.kind} = 'Primary')`;
  // The first part spares most children the look at their earlier stays.
  const cameInTime = sql`${stay.beginDate} + ${rule.firstCheckDays} >= ${child.addedOn} AND ${first} >= ${child.addedOn}`;
  const months = sql`make_interval(months => ${asked.months})`;
  return select({
    ...pick(home, 'today', 'timeZone'),
    ...every(held),
    stayId: stay.id,
    providerId: stay.providerId,
    childId: child.id,
    name: child.name,
    kind: asked.kind,
    // A dentist first sees a child at the age of one.
    dueDate: sql<string>`greatest(
      coalesce(${held.lastDate} + ${months}, CASE WHEN ${cameInTime} THEN ${first} END, ${child.addedOn} + ${months}),
      CASE WHEN ${asked.kind} = ${dental} THEN ${child.birthDate} + interval '1 year' END
    )::date`,
  })
    .from(stay)
    .innerJoin(home, joinedOn(is(home.id, stay.providerId)))
    .innerJoin(rule, joinedOn(is(rule.state, home.state)))
    .innerJoin(child, joinedOn(is(child.id, stay.childId)))
    .innerJoin(asked, joinedOn(isSet(asked.months)))
    .innerJoin(held, joinedOn(and()))
    .where(and(stay.current, is(stay.kind, 'Primary'), compare(stay.beginDate, '<=', home.today)));
}

export function checksOf(db: Db, childId: string): Promise<Check[]> {
  const check = derived(checks());
  return readAll(
    db,
    select(pick(check, 'kind', 'lastDate', 'dueDate', 'bookedDate'))
      .from(check)
      .where(is(check.childId, childId))
      .orderBy(check.kind, 'desc'),
  );
}

/** Once it is booked, it is on the agenda instead. */
export const checkTodos = todoSource({
  kind: 'calendar',
  about: 'case',
  rows() {
    const check = derived(checks());
    return select({
      ...pick(check, 'providerId', 'childId', 'name', 'kind', 'dueDate'),
      id: sql<string>`md5(${check.stayId} || ${check.kind})::uuid`,
      at: startOfDay(check.dueDate, check.timeZone),
    })
      .from(check)
      .where(
        and(
          isNull(check.bookedDate),
          compare(check.dueDate, '<=', plusDays(check.today, NOTICE_DAYS)),
        ),
      );
  },
  describe: ({ providerId, childId, name, kind, dueDate }, audience) => ({
    title:
      kind === 'Physical'
        ? { text: 'Book a physical for {{name}}', values: { name } }
        : { text: 'Book a dental checkup for {{name}}', values: { name } },
    detail: { text: 'Due on {{date, day}}', values: { date: dueDate } },
    clock: 'due',
    link: `${childPaths.calendar}?child=${childId}${audience === 'staff' ? `&provider=${providerId}` : ''}`,
  }),
});
