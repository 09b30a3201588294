// What each home owes, worked out from the assignments and the forms that were sent.
import { publishedStays } from '@hearth/children-contract';
import { YEARLY_LEAD_DAYS } from '@hearth/forms-contract';
import { adultTypes, publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import { firstRecorded } from '@hearth/server/audit';
import {
  and,
  coalesce,
  compare,
  derived,
  exists,
  is,
  isAmong,
  isNull,
  joinedOn,
  lateral,
  maxOf,
  not,
  or,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
  unionAll,
  type Condition,
  type RowFrom,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { Design, StoredDefinition } from '../builder/entities';
import { audienceOf, isInAudience, settingOf } from '../custom-forms/offered';
import { CompletedForm } from '../filing/entities';
import { isReplaced } from '../filing/reviews';
import { StoredAssignment } from './entities';

type Home = Table<RowIn<typeof publishedHomes>>;
type Rule = Table<RowFrom<typeof inForce>>;
type Day = Expression<string | null>;

const NOBODY = sql<string | null>`NULL::uuid`;

const dayIn = ({ timeZone }: Home, instant: Expression<Date | null>) =>
  sql<string>`(${instant} AT TIME ZONE ${timeZone})::date`;

function inForce() {
  const [assignment, design, latest] = [
    rowsOf(StoredAssignment),
    rowsOf(Design),
    rowsOf(StoredDefinition),
  ];
  return (
    select({
      ...pick(assignment, 'id', 'designId', 'providerId', 'repeat', 'dueDate', 'days', 'createdAt'),
      ...audienceOf(latest.definition),
      definitionId: latest.id,
      about: settingOf(latest.definition, 'about'),
      staffs: is(settingOf(latest.definition, 'filledBy'), 'staff'),
    })
      .from(assignment)
      .innerJoin(design, joinedOn(is(design.id, assignment.designId)))
      .innerJoin(latest, joinedOn(is(latest.id, design.publishedId)))
      .where(and(not(assignment.ended), not(design.retired)))
      // So a definition is unpacked once, and not for each home.
      .offset(sql.lit(0))
  );
}

/** Whom a form is owed about: the home, each child who lives there, or each adult. `since` is when the placement began, where that matters. */
function subjectsOf(rule: Rule, home: Home) {
  const [stay, member] = [rowsOf(publishedStays), rowsOf(publishedMembers)];
  const living = and(
    is(stay.providerId, home.id),
    stay.current,
    is(stay.kind, 'Primary'),
    compare(stay.beginDate, '<=', home.today),
  );
  const lastPlaced = select({ day: maxOf(stay.beginDate) })
    .from(stay)
    .where(living);
  const since = sql<string | null>`CASE ${rule.repeat} WHEN 'placement' THEN ${lastPlaced} END`;
  const children = select({ childId: stay.childId, memberId: NOBODY, since: stay.beginDate })
    .from(stay)
    .where(and(is(rule.about, 'child'), living));
  const adults = select({ childId: NOBODY, memberId: member.id, since })
    .from(member)
    .where(
      and(
        is(rule.about, 'member'),
        is(member.providerId, home.id),
        member.active,
        isAmong(member.type, adultTypes),
      ),
    );
  const itself = select({ childId: NOBODY, memberId: NOBODY, since })
    .from()
    .where(is(rule.about, 'home'));
  return unionAll(unionAll(children, adults), itself);
}

const monthOf = (day: Day) => sql<string>`date_trunc('month', ${day}::timestamp)::date`;
const monthEnd = (day: Day) => sql<string>`((${monthOf(day)} + interval '1 month')::date - 1)`;

/** The first due date of a repeating assignment that lies after a day. One that begins at a month's end stays there. */
function dueAfter({ repeat, dueDate }: Rule, day: Day) {
  const months = (of: Day) => sql`(extract(year FROM ${of}) * 12 + extract(month FROM ${of}))::int`;
  const step = sql`CASE ${repeat} WHEN 'monthly' THEN 1 ELSE 12 END`;
  const shift = sql`(${dueDate} = ${monthEnd(dueDate)})::int`;
  const passed = sql`greatest(0, (${months(day)} - ${months(dueDate)}) / ${step})`;
  const due = (more: number) =>
    sql<string>`((${dueDate} + ${shift} + make_interval(months => (${passed} + ${sql.lit(more)}) * ${step}))::date - ${shift})`;
  return sql<string>`CASE WHEN ${due(0)} <= ${day} THEN ${due(1)} ELSE ${due(0)} END`;
}

/**
 * One row for each form that is asked for now. A form counts for the month of its date, or for the year
 * whose due date is near or past, and so settles all earlier ones: nobody owes last spring's drill.
 */
export function owed() {
  const [rule, home, form] = [derived(inForce()), rowsOf(publishedHomes), rowsOf(CompletedForm)];
  const subject = lateral(subjectsOf(rule, home));
  const sent = (also?: Condition) =>
    select(pick(form, 'date'))
      .from(form)
      .where(
        and(
          is(form.designId, rule.designId),
          is(form.providerId, home.id),
          sql`(${form.childId}, ${form.memberId}) IS NOT DISTINCT FROM (${subject.childId}, ${subject.memberId})`,
          or(isNull(form.reviewAt), not(isReplaced(form.id))),
          also,
        ),
      );
  const isMonthly = is(rule.repeat, 'monthly');
  const last = derived(sent().orderBy(form.date, 'desc').limit(1));
  const settled = select({
    until: sql<string>`greatest(${subject.since} - 1, CASE WHEN ${isMonthly} THEN ${monthEnd(last.date)} ELSE ${plusDays(last.date, YEARLY_LEAD_DAYS)} END)`,
  }).from(last);
  // Few have never sent one, and only for those is the trail read.
  const came = coalesce(
    subject.since,
    dayIn(home, firstRecorded(coalesce(subject.memberId, home.id))),
  );
  const covered = lateral(
    select({ until: sql<string | null>`coalesce(${settled}, ${came} - 1)` })
      .from()
      .offset(sql.lit(0)),
  );
  const due = lateral(
    select({
      date: sql<string>`CASE ${rule.repeat} WHEN 'once' THEN ${rule.dueDate} WHEN 'placement' THEN ${subject.since} + ${rule.days} ELSE ${dueAfter(rule, covered.until)} END`,
    })
      .from()
      .offset(sql.lit(0)),
  );
  const hasNoneSince = (when: Expression<Date>) =>
    not(exists(sent(compare(form.createdAt, '>=', when))));
  const isOpen = or(
    and(
      is(rule.repeat, 'once'),
      hasNoneSince(rule.createdAt),
      sql`(${came} > greatest(${due.date}, ${dayIn(home, rule.createdAt)})) IS NOT TRUE`,
    ),
    and(
      is(rule.repeat, 'placement'),
      compare(subject.since, '>=', dayIn(home, rule.createdAt)),
      hasNoneSince(startOfDay(subject.since, home.timeZone)),
    ),
    and(isMonthly, compare(monthOf(due.date), '<=', home.today)),
    and(
      is(rule.repeat, 'yearly'),
      compare(plusDays(due.date, -YEARLY_LEAD_DAYS), '<=', home.today),
    ),
  );
  return select({
    ...pick(rule, 'designId', 'definitionId', 'staffs'),
    ...pick(subject, 'childId', 'memberId'),
    ...pick(home, 'today', 'timeZone'),
    assignmentId: rule.id,
    providerId: home.id,
    date: due.date,
  })
    .from(rule)
    .innerJoin(
      home,
      joinedOn(
        home.active,
        or(is(rule.providerId, home.id), and(isNull(rule.providerId), isInAudience(rule, home))),
      ),
    )
    .crossJoin(subject)
    .crossJoin(covered)
    .crossJoin(due)
    .where(isOpen);
}
