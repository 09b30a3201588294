import {
  caregiverTypes,
  INSTRUCTOR_LED,
  publishedMembers,
  training,
  type TrainingProgress,
} from '@hearth/provider-records-contract';
import { entryIdOf, ruleOn, StateRule } from '@hearth/server/agency';
import {
  and,
  compare,
  derived,
  every,
  is,
  isAmong,
  isNull,
  joinedOn,
  lateral,
  not,
  or,
  pick,
  plain,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { ownRows } from '../own-rows';
import { trainingYears } from './training-years';

/**
 * Each caregiver's hours in that year, against the rule of its last day. Training that names nobody counts only where a
 * single caregiver could have taken it, and a class that is on record twice counts once.
 */
export function progress(years = trainingYears()) {
  const [year, rule, member, one] = [
    derived(years),
    rowsOf(StateRule),
    rowsOf(publishedMembers),
    ownRows(training),
  ];
  const caregiver = lateral(
    select({ ...pick(member, 'id', 'name'), alone: sql<boolean>`count(*) OVER () = 1` })
      .from(member)
      .where(
        and(
          is(member.providerId, year.providerId),
          isAmong(member.type, caregiverTypes),
          member.active,
        ),
      ),
  );
  const alike = [sql`replace(${plain(sql`replace(${one.name}, '&', 'and')`)}, ' ', '')`, one.date];
  const classes = derived(
    select(pick(one, 'units', 'typeId'))
      .from(one)
      .distinctOn(alike)
      .where(
        and(
          is(one.providerId, year.providerId),
          isNull(one.voidReason),
          compare(one.date, '>', year.after),
          compare(one.date, '<=', year.due),
          or(is(one.memberId, caregiver.id), and(isNull(one.memberId), caregiver.alone)),
        ),
      )
      .orderBy(sql.join(alike))
      .orderBy(one.units, 'desc')
      .orderBy(one.id),
  );
  const hoursOf = (which: Condition) =>
    sql<number>`coalesce(sum(${classes.units}) FILTER (WHERE ${which}), 0)`;
  const taken = lateral(
    select({
      hours: hoursOf(and()),
      led: hoursOf(is(classes.typeId, entryIdOf('trainingTypes', INSTRUCTOR_LED))),
    }).from(classes),
  );
  const [required, requiredLed] = [
    ruleOn(rule, 'trainingHours', year.due),
    ruleOn(rule, 'instructorLedHours', year.due),
  ];
  return derived(
    select({
      id: caregiver.id,
      ...pick(year, 'providerId', 'at'),
      memberId: caregiver.id,
      memberName: caregiver.name,
      dueDate: year.due,
      over: compare(year.due, '<', year.today),
      hours: taken.hours,
      requiredHours: required,
      instructorLedHours: taken.led,
      requiredInstructorLedHours: requiredLed,
      hoursLeft: sql<number>`greatest(0, ${required} - ${taken.hours}, ${requiredLed} - ${taken.led})`,
    })
      .from(year)
      .innerJoin(rule, joinedOn(is(rule.state, year.state)))
      .crossJoin(caregiver)
      .crossJoin(taken),
  );
}

export function trainingProgress(db: Db, providerId: string): Promise<TrainingProgress[]> {
  const each = progress();
  return readAll(
    db,
    select(every(each)).from(each).where(is(each.providerId, providerId)).orderBy(each.memberName),
  );
}

export const trainingTodos = todoSource({
  kind: 'training',
  about: 'home',
  rows(_audience, _viewer, ordered) {
    // Soonest due first, so that a list of all homes adds up hours for its first few only.
    const each = progress(trainingYears().$if(ordered, (years) => years.orderBy('at')));
    return select(every(each))
      .from(each)
      .where(and(compare(each.hoursLeft, '>', 0), not(each.over)));
  },
  describe({ memberName: name, hoursLeft, hours, requiredHours, dueDate: date }) {
    const onlyLedLeft = hours + hoursLeft > requiredHours;
    return {
      title: {
        text:
          hoursLeft === 1
            ? '1 more training hour for {{name}}'
            : '{{hoursLeft}} more training hours for {{name}}',
        values: { hoursLeft, name },
      },
      detail: {
        text: onlyLedLeft
          ? 'With an instructor, due {{date, day}}'
          : '{{hours}} of {{requiredHours}} done, due {{date, day}}',
        values: { hours, requiredHours, date },
      },
      clock: 'due',
      link: training.path,
    };
  },
});
