import { SqlMigration } from '@hearth/server/database';

/** Each home stores the time zone of the place where it is, which one that staff choose overrides. */
export class HomeZones extends SqlMigration {
  readonly name = 'HomeZones1798707000003';
  protected readonly sql = `
    ALTER TABLE provider_records.providers ADD place_zone text;
    UPDATE provider_records.providers p SET place_zone = coalesce((
      SELECT zone FROM shared.place_zones
      WHERE (state, kind, name) = (p.state, 'county', replace(replace(lower(p.county), ' county', ''), ' ', ''))
    ), 'America/Chicago');
    ALTER TABLE provider_records.providers ALTER place_zone SET NOT NULL;

    CREATE FUNCTION provider_records.place_in(of_state text, of_kind text, typed text) RETURNS shared.place_zones LANGUAGE plpgsql STABLE AS $$
      BEGIN RETURN (
        SELECT place FROM shared.place_zones place
        WHERE (state, kind, name) = (of_state, of_kind, regexp_replace(shared.plain(typed), ' county$|[^a-z0-9]', '', 'g'))
      ); END
    $$;

    -- The county decides, unless it is missing or has two zones: then the address does. A home that says
    -- neither keeps the zone that it had, or else takes the agency's if its state has that one.
    CREATE FUNCTION provider_records.zone_of(home provider_records.providers, kept text) RETURNS text LANGUAGE plpgsql STABLE AS $$
      DECLARE
        zones text[] = (SELECT time_zones FROM shared.state_rules WHERE state = home.state);
        county shared.place_zones;
      BEGIN
        IF cardinality(zones) = 1 THEN RETURN zones[1]; END IF;
        county = provider_records.place_in(home.state, 'county', home.county);
        IF home.county IS NOT NULL AND county.split IS NOT TRUE THEN RETURN coalesce(county.zone, zones[1]); END IF;
        RETURN coalesce(
          (SELECT coalesce(
              (provider_records.place_in(home.state, 'zip', left(zip, 5))).zone,
              (provider_records.place_in(home.state, 'town', city)).zone,
              CASE WHEN zip IS NOT NULL THEN zones[1] END)
           FROM provider_records.addresses WHERE provider_id = home.id AND type = 'Service'
           ORDER BY end_date DESC NULLS FIRST, begin_date DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1),
          county.zone,
          kept,
          (SELECT time_zone FROM shared.agency_settings WHERE time_zone = ANY(zones)),
          zones[1]
        );
      END
    $$;

    CREATE FUNCTION provider_records.find_zone() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      NEW.place_zone = provider_records.zone_of(NEW, CASE WHEN NEW.state = OLD.state THEN OLD.place_zone END);
      RETURN NEW;
    END $$;
    CREATE TRIGGER find_zone BEFORE INSERT ON provider_records.providers
    FOR EACH ROW EXECUTE FUNCTION provider_records.find_zone();
    CREATE TRIGGER find_another_zone BEFORE UPDATE OF state, county ON provider_records.providers
    FOR EACH ROW WHEN ((NEW.state, NEW.county) IS DISTINCT FROM (OLD.state, OLD.county))
    EXECUTE FUNCTION provider_records.find_zone();

    CREATE FUNCTION provider_records.follow_address() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      UPDATE provider_records.providers p SET place_zone = provider_records.zone_of(p, place_zone)
      WHERE id = coalesce(NEW.provider_id, OLD.provider_id) AND place_zone <> provider_records.zone_of(p, place_zone);
      RETURN NULL;
    END $$;
    CREATE TRIGGER follow_address AFTER INSERT OR UPDATE OR DELETE ON provider_records.addresses
    FOR EACH ROW EXECUTE FUNCTION provider_records.follow_address();

    -- The planner copies all of a view for each use of it. What few reads want is therefore in functions.
    CREATE FUNCTION provider_records.office_of(home uuid, today date, zone text) RETURNS text LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
      BEGIN RETURN (
        SELECT name FROM provider_records.offices
        WHERE provider_id = home AND coalesce(begin_date <= today, true) AND coalesce(end_date > today, true)
        ORDER BY coalesce(begin_date, (added_at AT TIME ZONE zone)::date) DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1
      ); END
    $$;
    CREATE FUNCTION provider_records.billing_address_of(home uuid, today date, zone text) RETURNS text LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
      BEGIN RETURN (
        SELECT concat_ws(', ', street, city, nullif(concat_ws(' ', state, zip), '')) FROM provider_records.addresses
        WHERE provider_id = home AND type IN ('Billing', 'Service')
          AND coalesce(begin_date <= today, true) AND coalesce(end_date > today, true)
        ORDER BY type, coalesce(begin_date, (added_at AT TIME ZONE zone)::date) DESC NULLS LAST, added_at DESC NULLS LAST LIMIT 1
      ); END
    $$;

    CREATE OR REPLACE VIEW provider_records.published_homes AS
    SELECT p.id, p.number, p.name, (SELECT value FROM shared.lookup_entries WHERE id = p.type_id) AS type,
      p.email, p.phone, p.state, p.county, zone.time_zone,
      p.training_date, p.tax_number IS NOT NULL AS has_tax_number,
      day.today, p.end_date IS NULL OR p.end_date > day.today AS active,
      coalesce((SELECT name FROM gateway.published_staff WHERE id = worker.user_id), worker.name) AS worker_name,
      worker.email AS worker_email, worker.phone AS worker_phone,
      provider_records.office_of(p.id, day.today, zone.time_zone) AS office,
      provider_records.billing_address_of(p.id, day.today, zone.time_zone) AS billing_address,
      p.end_date, p.type_id, worker.user_id AS worker_user_id
    FROM provider_records.providers p
    CROSS JOIN LATERAL (SELECT coalesce(p.time_zone, p.place_zone) AS time_zone) zone
    CROSS JOIN LATERAL (SELECT (now() AT TIME ZONE zone.time_zone)::date AS today) day
    LEFT JOIN provider_records.workers worker ON worker.id = (
      SELECT id FROM provider_records.workers
      WHERE provider_id = p.id
        AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
      ORDER BY coalesce(begin_date, (added_at AT TIME ZONE zone.time_zone)::date) DESC NULLS LAST, added_at DESC NULLS LAST, id LIMIT 1
    );
  `;
}
