import {
  caregiverTypes,
  INSTRUCTOR_LED,
  training,
  type TrainingProgress,
} from '@hearth/provider-records-contract';
import { entryId } from '@hearth/server/agency';
import { sqlList, startOfDay, type Db } from '@hearth/server/database';
import type { TodoSource } from '@hearth/server/todos';
import { CURRENT_LICENSE, NOT_CLOSED } from '../licenses/current-license';

/**
 * Each home's training year. The last one of a license ends with it, and the others on the anniversaries
 * of that day, but none less than a year after the license begins. So its first year may be a long one.
 * That year reaches back twelve months at least, though never into the license before.
 */
const YEARS = `
  SELECT home.id AS provider_id, home.state, home.today, due, ${startOfDay('due')} AS at,
    CASE WHEN year_before >= first_due OR license.begin_date IS NULL THEN year_before
      ELSE greatest(least(year_before, license.begin_date - 1), (
        SELECT max(end_date) FROM provider_records.licenses
        WHERE provider_id = home.id AND end_date <= license.begin_date AND status <> 'Pending' AND id <> license.id
      )) END AS after
  FROM provider_records.published_homes home, ${CURRENT_LICENSE},
    CAST(license.begin_date + interval '1 year -1 day' AS date) first_due,
    LATERAL (
      SELECT coalesce(min(day)::date, license.end_date) AS due
      FROM generate_series(1, (license.end_date - home.today) / 365) back,
        LATERAL (SELECT license.end_date - make_interval(years => back) AS day) anniversary
      WHERE day >= greatest(home.today, first_due)
    ) coming,
    CAST(due - interval '1 year' AS date) year_before
  WHERE ${NOT_CLOSED} AND license.end_date IS NOT NULL`;

const TITLE = `replace(shared.plain(replace(name, '&', 'and')), ' ', '')`;

/**
 * Each caregiver's hours in that year. Training that names nobody counts only where a single caregiver
 * could have taken it, and a class that is on record twice counts once.
 * The homes come soonest due first, so that a list of all homes adds up hours for its first few only.
 */
const PROGRESS = `
  SELECT caregiver.id, year.provider_id, at,
    caregiver.id AS "memberId", caregiver.name AS "memberName", due AS "dueDate", due < today AS over,
    taken.hours, rule.training_hours AS "requiredHours",
    taken.led AS "instructorLedHours", rule.instructor_led_hours AS "requiredInstructorLedHours",
    greatest(0, rule.training_hours - taken.hours, rule.instructor_led_hours - taken.led) AS "hoursLeft"
  FROM (${YEARS} ORDER BY at) year
  JOIN shared.state_rules rule USING (state), LATERAL (
    SELECT member.id, member.name, count(*) OVER () = 1 AS alone FROM provider_records.published_members member
    WHERE member.provider_id = year.provider_id AND member.type IN (${sqlList(caregiverTypes)}) AND member.active
  ) caregiver, LATERAL (
    SELECT coalesce(sum(units), 0) AS hours,
      coalesce(sum(units) FILTER (WHERE type_id = (SELECT ${entryId('trainingTypes', sqlList([INSTRUCTOR_LED]))})), 0) AS led
    FROM (
      SELECT DISTINCT ON (${TITLE}, date) units, type_id FROM provider_records.training
      WHERE provider_id = year.provider_id AND void_reason IS NULL AND date > after AND date <= due
        AND (member_id = caregiver.id OR (member_id IS NULL AND alone))
      ORDER BY ${TITLE}, date, units DESC, id
    ) classes
  ) taken`;

export function trainingProgress(db: Db, providerId: string): Promise<TrainingProgress[]> {
  return db.query(`SELECT * FROM (${PROGRESS}) p WHERE provider_id = $1 ORDER BY "memberName"`, [
    providerId,
  ]);
}

export const trainingTodos: TodoSource<TrainingProgress> = {
  kind: 'training',
  sql: () => `SELECT * FROM (${PROGRESS}) p WHERE "hoursLeft" > 0 AND NOT over`,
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
