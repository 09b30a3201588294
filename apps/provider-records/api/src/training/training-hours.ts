import { caregiverTypes, INSTRUCTOR_LED, training, type TrainingProgress } from '@hearth/contracts';
import type { Db, TodoSource } from '@hearth/server';
import { CURRENT_LICENSE } from '../licenses/current-license';
import { sqlList, startOfDay } from '@hearth/server';

/**
 * Each caregiver's hours in the training year, which ends on the license's end date or, for a
 * license of several years, on the next anniversary of it. A home without one owes no hours.
 * Training that names nobody counts only where a single caregiver could have taken it.
 */
const PROGRESS = `
  WITH caregiver AS (
    SELECT member.id, member.name, home.id AS provider_id, home.state, year.due,
      ${startOfDay('year.due')} AS at, count(*) OVER (PARTITION BY home.id) = 1 AS alone
    FROM provider_records.published_homes home, ${CURRENT_LICENSE},
      LATERAL (
        SELECT (license.end_date - make_interval(
          years => greatest(0, extract(year FROM age(license.end_date, home.today)))::int
        ))::date AS due
      ) year,
      provider_records.household member
    WHERE member.provider_id = home.id AND home.active AND license.end_date IS NOT NULL
      AND member.type IN (${sqlList(caregiverTypes)})
      AND coalesce(member.end_date > home.today, true)
  )
  SELECT caregiver.id, caregiver.provider_id, at,
    caregiver.id AS "memberId", name AS "memberName", due AS "dueDate",
    taken.hours, rule.training_hours AS "requiredHours",
    taken.led AS "instructorLedHours", rule.instructor_led_hours AS "requiredInstructorLedHours",
    greatest(0, rule.training_hours - taken.hours, rule.instructor_led_hours - taken.led) AS "hoursLeft"
  FROM caregiver JOIN shared.state_rules rule USING (state), LATERAL (
    SELECT coalesce(sum(units), 0) AS hours,
      coalesce(sum(units) FILTER (WHERE type = '${INSTRUCTOR_LED}'), 0) AS led
    FROM provider_records.training
    WHERE provider_id = caregiver.provider_id AND end_date IS NULL
      AND (member_id = caregiver.id OR (member_id IS NULL AND alone))
      AND date > due - interval '1 year'
  ) taken`;

export function trainingProgress(db: Db, providerId: string): Promise<TrainingProgress[]> {
  return db.query(`SELECT * FROM (${PROGRESS}) p WHERE provider_id = $1 ORDER BY "memberName"`, [
    providerId,
  ]);
}

export const trainingTodos: TodoSource<TrainingProgress> = {
  kind: 'training',
  sql: () => `SELECT * FROM (${PROGRESS}) p WHERE "hoursLeft" > 0`,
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
};
