import type { FormContext } from '@hearth/forms-contract';
import { adultTypes, caregiverTypes } from '@hearth/provider-records-contract';
import { sqlList, type Db } from '@hearth/server/database';

const CONTEXT = `
  SELECT time_zone AS "timeZone", office, (SELECT abuse_hotline FROM shared.state_rules WHERE state = home.state) AS hotline,
    (SELECT coalesce(json_agg(member ORDER BY NOT caregiver, name), '[]') FROM (
      SELECT id, name, type IN (${sqlList(caregiverTypes)}) AS caregiver FROM provider_records.published_members
      WHERE provider_id = home.id AND (active OR NOT home.active) AND type IN (${sqlList(adultTypes)})
    ) member) AS members,
    (SELECT coalesce(json_agg(child ORDER BY NOT current, shared.plain(name)), '[]') FROM (
      SELECT c.id, c.name, c.birth_date AS "birthDate", bool_or(current) AS current,
        (SELECT max(date) FROM forms.forms WHERE child_id = c.id AND kind = 'daily-logs' AND provider_id = home.id) AS "lastLogDate",
        json_agg(json_build_object('beginDate', begin_date, 'endDate', end_date) ORDER BY begin_date DESC) AS stays
      FROM children.published_stays stay JOIN children.published_known_children c ON c.id = child_id
      WHERE stay.provider_id = home.id AND c.provider_id = home.id AND (current OR ended) GROUP BY c.id, c.name, c.birth_date
    ) child) AS children
  FROM provider_records.published_homes home WHERE id = $1`;

/** What the portal already knows of a home's forms, and so need not ask. */
export const readContext = async (db: Db, providerId: string) =>
  (await db.query<[FormContext]>(CONTEXT, [providerId]))[0];
