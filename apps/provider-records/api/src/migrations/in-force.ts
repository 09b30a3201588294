import { SqlMigration } from '@hearth/server/database';

/** Which license, worker, office and address are a home's today. */
export class InForce extends SqlMigration {
  readonly name = 'InForce1798560005000';
  protected readonly sql = `
    -- An imported row without a begin date counts from the day on which it was added.
    CREATE FUNCTION provider_records.note_added() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN NEW.added_at = now(); RETURN NEW; END
    $$;
    -- Of the stored rows, only those that were added after their home's first can have been meant to replace another.
    DO $$ DECLARE name text; BEGIN
      FOREACH name IN ARRAY '{workers,offices,addresses}'::text[] LOOP
        EXECUTE format($sql$
          ALTER TABLE provider_records.%1$I ADD added_at timestamptz;
          CREATE TRIGGER note_added BEFORE INSERT ON provider_records.%1$I FOR EACH ROW EXECUTE FUNCTION provider_records.note_added();
          UPDATE provider_records.%1$I r SET added_at = made.at FROM (
            SELECT subject_id, at, min(at) OVER (PARTITION BY provider_id) AS first FROM shared.audit
            WHERE action = 'record.create' AND section = %1$L
          ) made WHERE made.subject_id = r.id AND made.at > made.first
        $sql$, name);
      END LOOP;
    END $$;

    -- The license that says most about a home on a day, among those that have begun. A suspension comes first,
    -- unless another license began after it. Then comes the one in force that runs longest, and then the last to end.
    -- Of two that end together, the later has replaced the earlier.
    CREATE FUNCTION provider_records.license_of(home uuid, today date)
    RETURNS TABLE (id uuid, number text, status text, standing text, capacity integer, begin_date date, end_date date)
    LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT id, number, status, standing, capacity, begin_date, CASE WHEN standing <> 'ended' OR end_date <= today THEN end_date END
      FROM provider_records.licenses, LATERAL (
        SELECT CASE WHEN status IN ('Expired', 'Closed') OR end_date < today THEN 'ended'
          WHEN status = 'Suspended' THEN 'suspended' ELSE 'licensed' END AS standing
      ) now
      WHERE provider_id = home AND status <> 'Pending' AND coalesce(begin_date <= today, true)
      ORDER BY standing = 'suspended' AND coalesce(begin_date >= max(begin_date) FILTER (WHERE standing = 'licensed') OVER (), true) DESC,
        standing = 'licensed' DESC, coalesce(end_date, CASE WHEN standing = 'ended' THEN begin_date ELSE 'infinity' END) DESC NULLS LAST,
        begin_date DESC NULLS LAST, capacity DESC NULLS LAST, id
      LIMIT 1;
    END;
    DROP INDEX provider_records.licenses_order_idx;

    CREATE OR REPLACE VIEW provider_records.published_homes AS
    SELECT p.id, p.number, p.name, (SELECT value FROM shared.lookup_entries WHERE id = p.type_id) AS type,
      p.email, p.phone, p.state, p.county, zone.time_zone,
      p.training_date, p.tax_number IS NOT NULL AS has_tax_number,
      day.today, p.end_date IS NULL OR p.end_date > day.today AS active,
      worker.name AS worker_name, worker.email AS worker_email, worker.phone AS worker_phone,
      (SELECT name FROM provider_records.offices
       WHERE provider_id = p.id AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
       ORDER BY coalesce(begin_date, (added_at AT TIME ZONE 'America/Chicago')::date) DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1) AS office,
      (SELECT concat_ws(', ', street, city, nullif(concat_ws(' ', state, zip), '')) FROM provider_records.addresses
       WHERE provider_id = p.id AND type IN ('Billing', 'Service')
         AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
       ORDER BY type, coalesce(begin_date, (added_at AT TIME ZONE 'America/Chicago')::date) DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1) AS billing_address,
      p.end_date, p.type_id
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

    -- What placing a child needs to know of a home. Its preference of race is left out on purpose:
    -- race may not delay or deny a placement (42 U.S.C. 1996b).
    CREATE OR REPLACE VIEW provider_records.published_care AS
    SELECT home.id AS provider_id, license.capacity, license.end_date AS licensed_until,
      coalesce(license.standing = 'licensed', false) AS licensed,
      (SELECT count(*) FROM provider_records.household
       WHERE provider_id = home.id AND type IN ('Foster Parent', 'Kinship Caregiver')
         AND coalesce(end_date > home.today, true)) AS caregivers,
      ARRAY(SELECT birth_date::text FROM provider_records.household
       WHERE provider_id = home.id AND type = 'Child' AND coalesce(end_date > home.today, true)) AS own_children,
      ARRAY(SELECT (SELECT value FROM shared.lookup_entries WHERE id = level_id) FROM provider_records.levels_of_care
       WHERE provider_id = home.id AND checked AND coalesce(end_date > home.today, true)) AS refused_levels,
      ARRAY(SELECT coalesce((SELECT value FROM shared.lookup_entries WHERE id = coalesce(condition_id, shared.entry_id('conditions', condition))), condition)
        FROM provider_records.conditions
       WHERE provider_id = home.id AND checked AND coalesce(end_date > home.today, true)) AS refused_conditions,
      (SELECT coalesce(json_agg(json_build_object(
         'youngestAge', youngest_age, 'oldestAge', oldest_age, 'gender', gender, 'capacity', capacity,
         'ageIsFlexible', age_is_flexible, 'genderIsFlexible', gender_is_flexible,
         'respiteOnly', respite_only, 'willTakeRespite', will_take_respite
       )), '[]') FROM provider_records.preferences
       WHERE provider_id = home.id AND coalesce(end_date > home.today, true)) AS preferences,
      license.standing AS license_standing
    FROM provider_records.published_homes home
    LEFT JOIN provider_records.license_of(home.id, home.today) license ON true;

    ALTER TABLE provider_records.providers DROP type, DROP training_type, ALTER type_id SET NOT NULL;
    ALTER TABLE provider_records.documents DROP type, ALTER type_id SET NOT NULL;
    ALTER TABLE provider_records.training DROP type;
    ALTER TABLE provider_records.levels_of_care DROP level, ALTER level_id SET NOT NULL;
    ALTER TABLE provider_records.licenses ADD CONSTRAINT licenses_type_check CHECK (num_nonnulls(type, type_id) = 1);
    ALTER TABLE provider_records.conditions ADD CONSTRAINT conditions_condition_check CHECK (num_nonnulls(condition, condition_id) = 1);
    ALTER TABLE provider_records.preferences ADD CONSTRAINT preferences_race_check CHECK (num_nonnulls(race, race_id) <= 1);
  `;
}
