import { SqlMigration } from '@hearth/server/database';

export class PastSuspensions extends SqlMigration {
  readonly name = 'PastSuspensions1798766400003';
  protected readonly sql = `
    -- Each time that a license was taken out of suspension, unless that was the undoing of an import.
    CREATE FUNCTION provider_records.past_suspensions(license uuid)
    RETURNS TABLE (began_at timestamptz, ended_at timestamptz) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT coalesce((
        SELECT max(began.at) FROM shared.audit began
        WHERE began.subject_id = license AND began.at <= ended.at
          AND (began.action = 'record.create' OR began.details #>> '{status,to}' = 'Suspended')
      ), ended.at), ended.at
      FROM shared.audit ended
      WHERE ended.subject_id = license AND ended.action = 'record.update' AND ended.details #>> '{status,from}' = 'Suspended'
        AND NOT EXISTS (SELECT FROM shared.audit undo WHERE undo.action = 'section.undo' AND undo.at = ended.at);
    END;

    -- The days on which each of a home's licenses was in force. One that was entered as over counts up to an end date
    -- that has passed. A suspension holds until it is ended, or another license begins.
    CREATE OR REPLACE FUNCTION provider_records.licensed_days(home uuid, today date)
    RETURNS TABLE (capacity integer, begin_date date, days datemultirange) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT l.capacity, l.begin_date,
        multirange(daterange(l.begin_date, l.end_date, '[]') * daterange(NULL, l.stopped_on)) - (
          SELECT coalesce(range_agg(suspended.days * daterange(s.begin_date, s.end_date, '[]') * daterange(NULL, (
            SELECT min(next.begin_date) FROM provider_records.licenses next
            WHERE next.provider_id = home AND next.status NOT IN ('Pending', 'Suspended') AND next.begin_date > s.begin_date
          ))), '{}')
          FROM provider_records.licenses s, LATERAL (
            SELECT daterange(coalesce(s.stopped_on, s.begin_date), NULL) AS days WHERE s.status = 'Suspended'
            UNION ALL
            SELECT (
              SELECT daterange((past.began_at AT TIME ZONE h.time_zone)::date, (past.ended_at AT TIME ZONE h.time_zone)::date)
              FROM provider_records.published_homes h WHERE h.id = home
            ) FROM provider_records.past_suspensions(s.id) past WHERE s.version > 1
          ) suspended
          WHERE s.provider_id = home AND (s.status = 'Suspended' OR s.version > 1) AND coalesce(s.begin_date <= s.end_date, true))
      FROM provider_records.licenses l
      WHERE l.provider_id = home AND coalesce(l.begin_date <= l.end_date, true) AND (
        l.status IN ('Active', 'Provisional') OR l.stopped_on IS NOT NULL OR l.status IN ('Expired', 'Closed') AND l.end_date <= today);
    END;
  `;
}
