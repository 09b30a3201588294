import { caregiverTypes, INSTRUCTOR_LED, training, type TrainingProgress } from '@hearth/contracts';
import type { Db, TodoSource } from '@hearth/server';
import { CURRENT_LICENSES } from '../licenses/current-license';
import { entryId, sqlList, startOfDay } from '@hearth/server';

/**
 * Each caregiver's hours in the training year, which ends on the license's end date or, for a
 * license of several years, on the next anniversary of it. A home without one owes no hours.
 * Training that names nobody counts only where a single caregiver could have taken it.
 * The homes come soonest due first, so that a list of all homes adds up hours for its first few only.
 */
const PROGRESS = `
  SELECT caregiver.id, year.provider_id, at,
    caregiver.id AS "memberId", caregiver.name AS "memberName", due AS "dueDate",
    taken.hours, rule.training_hours AS "requiredHours",
    taken.led AS "instructorLedHours", rule.instructor_led_hours AS "requiredInstructorLedHours",
    greatest(0, rule.training_hours - taken.hours, rule.instructor_led_hours - taken.led) AS "hoursLeft"
  FROM (
    SELECT license.provider_id, home.state, due, ${startOfDay('due')} AS at
    FROM ${CURRENT_LICENSES} JOIN provider_records.published_homes home ON home.id = license.provider_id,
      LATERAL (
        SELECT CASE WHEN license.end_date < current_date + 360 THEN license.end_date ELSE (license.end_date - make_interval(
          years => extract(year FROM age(license.end_date, home.today))::int
        ))::date END AS due
      ) anniversary
    WHERE home.active AND license.end_date IS NOT NULL ORDER BY at
  ) year
  JOIN shared.state_rules rule USING (state), LATERAL (
    SELECT member.id, member.name, count(*) OVER () = 1 AS alone FROM provider_records.published_members member
    WHERE member.provider_id = year.provider_id AND member.type IN (${sqlList(caregiverTypes)}) AND member.active
  ) caregiver, LATERAL (
    SELECT coalesce(sum(units), 0) AS hours,
      coalesce(sum(units) FILTER (WHERE type_id = (SELECT ${entryId('trainingTypes', sqlList([INSTRUCTOR_LED]))})), 0) AS led
    FROM provider_records.training
    WHERE provider_id = year.provider_id AND end_date IS NULL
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
