import { SqlMigration } from '@hearth/server/database';

export class LicenseGaps extends SqlMigration {
  readonly name = 'LicenseGaps1798766600002';
  protected readonly sql = `
    CREATE TABLE provider_records.license_gaps (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      status text NOT NULL,
      begin_date date NOT NULL,
      end_date date NOT NULL CONSTRAINT license_gaps_end_date_check CHECK (end_date >= begin_date),
      confirmed boolean NOT NULL DEFAULT false,
      void_reason text,
      UNIQUE (provider_id, external_id)
    );

    -- The days on which each of a home's licenses was in force. One that was entered as over counts up to an end date
    -- that has passed. A suspension holds until it is ended, or another license begins.
    CREATE OR REPLACE FUNCTION provider_records.licensed_days(home uuid, today date)
    RETURNS TABLE (capacity integer, begin_date date, days datemultirange) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT l.capacity, l.begin_date,
        multirange(daterange(l.begin_date, l.end_date, '[]') * daterange(NULL, l.stopped_on)) - (
          SELECT coalesce(range_agg(days), '{}') FROM (
            SELECT daterange(coalesce(s.stopped_on, s.begin_date), NULL) * daterange(s.begin_date, s.end_date, '[]') * daterange(NULL, (
              SELECT min(next.begin_date) FROM provider_records.licenses next
              WHERE next.provider_id = home AND next.status NOT IN ('Pending', 'Suspended') AND next.begin_date > s.begin_date
            )) AS days
            FROM provider_records.licenses s
            WHERE s.provider_id = home AND s.status = 'Suspended' AND coalesce(s.begin_date <= s.end_date, true)
            UNION ALL
            SELECT daterange(gap.begin_date, gap.end_date, '[]') FROM provider_records.license_gaps gap
            WHERE gap.provider_id = home AND gap.void_reason IS NULL
          ) unlicensed)
      FROM provider_records.licenses l
      WHERE l.provider_id = home AND coalesce(l.begin_date <= l.end_date, true) AND (
        l.status IN ('Active', 'Provisional') OR l.stopped_on IS NOT NULL OR l.status IN ('Expired', 'Closed') AND l.end_date <= today);
    END;
    DROP FUNCTION provider_records.past_suspensions;

    -- The audit trail has each time that a license was out of force and came back, unless by the undoing of an import.
    INSERT INTO provider_records.license_gaps (id, provider_id, status, begin_date, end_date)
    SELECT gen_random_uuid(), l.provider_id, was.status, lower(run), upper(run) - 1
    FROM provider_records.licenses l
    JOIN provider_records.published_homes home ON home.id = l.provider_id
    JOIN shared.audit ended ON ended.subject_id = l.id AND ended.action = 'record.update'
    CROSS JOIN LATERAL (
      SELECT ended.details #>> '{status,from}' AS status, (ended.at AT TIME ZONE home.time_zone)::date AS back_on,
        (ended.details #>> '{endDate,from}')::date + 1 AS ran_out_on
    ) was
    CROSS JOIN LATERAL (
      SELECT least(was.ran_out_on, was.back_on, (
        SELECT (began.at AT TIME ZONE home.time_zone)::date FROM shared.audit began
        WHERE began.subject_id = l.id AND began.id < ended.id AND (began.action = 'record.create' OR began.details ? 'status')
        ORDER BY began.id DESC LIMIT 1
      )) AS day
    ) stopped
    CROSS JOIN LATERAL unnest(multirange(daterange(stopped.day, was.back_on) * daterange(l.begin_date, l.end_date, '[]')) - (
      SELECT coalesce(range_agg(daterange(other.begin_date, other.end_date, '[]')), '{}') FROM provider_records.licenses other
      WHERE other.provider_id = l.provider_id AND other.id <> l.id AND other.status NOT IN ('Pending', 'Suspended')
        AND (was.status <> 'Suspended' OR other.begin_date > l.begin_date)
    )) run
    WHERE l.version > 1 AND was.status IN ('Suspended', 'Expired', 'Closed')
      AND (was.status = 'Suspended' OR l.status IN ('Active', 'Provisional'))
      AND NOT EXISTS (SELECT FROM shared.audit undo WHERE undo.action = 'section.undo' AND undo.at = ended.at);

    -- An edit never fills in days on which a license had stopped: they become a gap, which staff confirm or void.
    -- A gap's record id begins with the edit that made it, by which the undoing of an import finds it.
    CREATE OR REPLACE FUNCTION provider_records.note_stop() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        today date = (SELECT today FROM provider_records.published_homes WHERE id = NEW.provider_id);
        was_in_force boolean = OLD.status IN ('Active', 'Provisional');
        goes_on boolean = NEW.status IN ('Active', 'Provisional', 'Pending');
        leaves_suspension boolean = OLD.status = 'Suspended' AND NEW.status <> 'Suspended';
        stopped date = least(today, OLD.stopped_on, OLD.end_date + 1, CASE
          WHEN NOT was_in_force AND OLD.stopped_on IS NULL AND (OLD.status = 'Suspended' OR coalesce(OLD.end_date > today, true))
          THEN OLD.begin_date END);
        undone date;
      BEGIN
        IF current_setting('hearth.undoing', true) = 'on' THEN
          WITH gone AS (
            DELETE FROM provider_records.license_gaps
            WHERE provider_id = OLD.provider_id AND starts_with(external_id, concat(OLD.id, ':', OLD.version, ':')) RETURNING begin_date
          ) SELECT min(begin_date) INTO undone FROM gone;
        ELSIF (goes_on OR leaves_suspension) AND OLD.status <> 'Pending' AND stopped < today THEN
          INSERT INTO provider_records.license_gaps (id, provider_id, external_id, status, begin_date, end_date)
          SELECT gen_random_uuid(), NEW.provider_id, concat(NEW.id, ':', NEW.version, ':', lower(run)),
            CASE WHEN was_in_force THEN 'Expired' ELSE OLD.status END, lower(run), upper(run) - 1
          FROM unnest(
            multirange(daterange(stopped, today) * daterange(NEW.begin_date, NEW.end_date, '[]'))
            - (SELECT coalesce(range_agg(days), '{}') FROM provider_records.licensed_days(NEW.provider_id, today))
            - (SELECT coalesce(range_agg(daterange(begin_date, end_date, '[]')), '{}') FROM provider_records.license_gaps
               WHERE provider_id = NEW.provider_id AND void_reason IS NULL)
          ) run
          ON CONFLICT DO NOTHING;
        END IF;
        IF goes_on THEN
          NEW.stopped_on = NULL;
        ELSIF undone IS NOT NULL OR was_in_force OR leaves_suspension THEN
          NEW.stopped_on = coalesce(undone, today);
        END IF;
        RETURN NEW;
      END
    $$;
    CREATE OR REPLACE TRIGGER note_stop BEFORE UPDATE ON provider_records.licenses FOR EACH ROW
    WHEN ((OLD.status, OLD.end_date) IS DISTINCT FROM (NEW.status, NEW.end_date)) EXECUTE FUNCTION provider_records.note_stop();
  `;
}
