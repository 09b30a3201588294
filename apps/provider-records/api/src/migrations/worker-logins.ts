import { SqlMigration } from '@hearth/server/database';

/** A worker's row is tied to the staff user who has its address when it is written. */
export class WorkerLogins extends SqlMigration {
  readonly name = 'WorkerLogins1798621001000';
  protected readonly sql = `
    ALTER TABLE provider_records.workers ADD user_id uuid;
    UPDATE provider_records.workers w SET user_id = staff.id FROM gateway.published_staff staff WHERE staff.email = w.email;
    CREATE INDEX workers_user_id_idx ON provider_records.workers (user_id);

    CREATE FUNCTION provider_records.find_login() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN NEW.user_id = (SELECT id FROM gateway.published_staff WHERE email = NEW.email); RETURN NEW; END
    $$;
    CREATE TRIGGER find_login BEFORE INSERT ON provider_records.workers
    FOR EACH ROW EXECUTE FUNCTION provider_records.find_login();
    CREATE TRIGGER find_another_login BEFORE UPDATE OF email ON provider_records.workers
    FOR EACH ROW WHEN (NEW.email IS DISTINCT FROM OLD.email) EXECUTE FUNCTION provider_records.find_login();

    CREATE OR REPLACE VIEW provider_records.published_homes AS
    SELECT p.id, p.number, p.name, (SELECT value FROM shared.lookup_entries WHERE id = p.type_id) AS type,
      p.email, p.phone, p.state, p.county, zone.time_zone,
      p.training_date, p.tax_number IS NOT NULL AS has_tax_number,
      day.today, p.end_date IS NULL OR p.end_date > day.today AS active,
      coalesce((SELECT name FROM gateway.published_staff WHERE id = worker.user_id), worker.name) AS worker_name,
      worker.email AS worker_email, worker.phone AS worker_phone,
      (SELECT name FROM provider_records.offices
       WHERE provider_id = p.id AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
       ORDER BY coalesce(begin_date, (added_at AT TIME ZONE 'America/Chicago')::date) DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1) AS office,
      (SELECT concat_ws(', ', street, city, nullif(concat_ws(' ', state, zip), '')) FROM provider_records.addresses
       WHERE provider_id = p.id AND type IN ('Billing', 'Service')
         AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
       ORDER BY type, coalesce(begin_date, (added_at AT TIME ZONE 'America/Chicago')::date) DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1) AS billing_address,
      p.end_date, p.type_id, worker.user_id AS worker_user_id
    FROM provider_records.providers p
    CROSS JOIN LATERAL (
      SELECT coalesce(p.time_zone, CASE
        WHEN p.state || ' ' || replace(lower(p.county), ' county', '') IN (
          'KS greeley', 'KS hamilton', 'KS sherman', 'KS wallace', 'NE arthur', 'NE banner',
          'NE box butte', 'NE chase', 'NE cheyenne', 'NE dawes', 'NE deuel', 'NE dundy', 'NE garden',
          'NE grant', 'NE hooker', 'NE keith', 'NE kimball', 'NE morrill', 'NE perkins',
          'NE scotts bluff', 'NE sheridan', 'NE sioux'
        ) THEN 'America/Denver' ELSE 'America/Chicago' END) AS time_zone
    ) zone
    CROSS JOIN LATERAL (SELECT (now() AT TIME ZONE zone.time_zone)::date AS today) day
    LEFT JOIN provider_records.workers worker ON worker.id = (
      SELECT id FROM provider_records.workers
      WHERE provider_id = p.id
        AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
      ORDER BY coalesce(begin_date, (added_at AT TIME ZONE 'America/Chicago')::date) DESC NULLS LAST, added_at DESC NULLS LAST, id LIMIT 1
    );

    -- Not in SQL, which would be set up for each read of the view below, used or not.
    CREATE FUNCTION provider_records.worker_user_of(home uuid) RETURNS uuid LANGUAGE plpgsql STABLE AS $$
      BEGIN RETURN (SELECT worker_user_id FROM provider_records.published_homes WHERE id = home); END
    $$;

    -- It is read before every request of a worker. A row that is its home's only one, and days away from
    -- beginning or ending, is in force in every time zone, so the home is looked up only for the others.
    DROP VIEW provider_records.published_caseloads;
    CREATE VIEW provider_records.published_caseloads AS
    SELECT provider_id, user_id FROM provider_records.workers w
    WHERE coalesce(end_date > current_date - 2, true) AND CASE
      WHEN end_date IS NULL AND coalesce(begin_date < current_date - 1, true) AND NOT EXISTS (
        SELECT FROM provider_records.workers WHERE provider_id = w.provider_id AND id <> w.id AND coalesce(end_date > current_date - 2, true) OFFSET 0
      ) THEN true
      ELSE provider_records.worker_user_of(provider_id) = user_id END;
  `;
}
