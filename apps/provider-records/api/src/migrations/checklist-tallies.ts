import { SqlMigration } from '@hearth/server/database';

/**
 * Lists of all homes cannot wait for every checklist to be worked out, so each home's counts are kept. They are used
 * only on the day that they are of, and only while no trigger has marked them stale. Their `id` is the home's.
 */
export class ChecklistTallies extends SqlMigration {
  readonly name = 'ChecklistTallies1798720005000';
  protected readonly sql = `
    CREATE TABLE provider_records.tallies (
      id uuid PRIMARY KEY REFERENCES provider_records.providers ON DELETE CASCADE, day date NOT NULL,
      items integer NOT NULL, missing integer NOT NULL, lapsed integer NOT NULL, failed integer NOT NULL,
      expiring integer NOT NULL, first_expiry date, unmet integer, unmet_by_family integer,
      -- They are the next day's too, so that midnight does not leave every home without.
      lasts boolean NOT NULL DEFAULT false
    );
    -- A mark is only ever added, so no write waits for another.
    CREATE TABLE provider_records.stale_tallies (id uuid NOT NULL);
    CREATE INDEX ON provider_records.stale_tallies (id);

    CREATE FUNCTION provider_records.tally_of(home uuid, today date)
    RETURNS TABLE (items integer, missing integer, lapsed integer, failed integer, expiring integer, first_expiry date, unmet integer,
      unmet_by_family integer)
    -- Not plain SQL, which would be planned again with every query that might need it.
    LANGUAGE plpgsql STABLE PARALLEL SAFE ROWS 1 SET plan_cache_mode = force_generic_plan AS $$ BEGIN
      IF NOT EXISTS (SELECT FROM provider_records.templates WHERE active) THEN
        RETURN QUERY SELECT 0, 0, 0, 0, 0, NULL::date, NULL::integer, NULL::integer;
        RETURN;
      END IF;
      IF EXISTS (SELECT FROM provider_records.applications WHERE provider_id = home AND status IN ('open', 'recommended', 'on-hold')) THEN
        SELECT count(*) FILTER (WHERE item.state NOT IN ('met', 'expiring')),
          count(*) FILTER (WHERE item.state IN ('missing', 'lapsed') AND NOT r.staff_only AND r.met_by <> 'staff')
        INTO unmet, unmet_by_family
        FROM provider_records.items_of(home, today, true) item JOIN provider_records.requirements r USING (template_id, type_id)
        HAVING count(*) > 0;
      END IF;
      RETURN QUERY SELECT count(*)::integer, count(*) FILTER (WHERE state = 'missing')::integer,
        count(*) FILTER (WHERE state = 'lapsed')::integer, count(*) FILTER (WHERE state = 'failed')::integer,
        count(*) FILTER (WHERE state = 'expiring')::integer, min(expires_on), unmet, unmet_by_family
      FROM provider_records.items_of(home, today, false);
    END $$;

    CREATE VIEW provider_records.published_checks AS
    SELECT home.id AS provider_id, coalesce(kept.items, now.items, 0) AS items, coalesce(kept.missing, now.missing, 0) AS missing,
      coalesce(kept.lapsed, now.lapsed, 0) AS lapsed, coalesce(kept.failed, now.failed, 0) AS failed,
      coalesce(kept.expiring, now.expiring, 0) AS expiring, coalesce(kept.first_expiry, now.first_expiry) AS first_expiry,
      coalesce(kept.unmet, now.unmet) AS unmet, coalesce(kept.unmet_by_family, now.unmet_by_family) AS unmet_by_family,
      coalesce((
        SELECT status = 'denied' AND NOT EXISTS (
          SELECT FROM provider_records.licenses
          WHERE provider_id = home.id AND status IN ('Active', 'Provisional') AND begin_date > (moved_at AT TIME ZONE home.time_zone)::date)
        FROM provider_records.applications WHERE provider_id = home.id AND status IN ('approved', 'denied') ORDER BY moved_at DESC LIMIT 1
      ), false) AS denied
    FROM (
      SELECT id, state, time_zone, (now() AT TIME ZONE time_zone)::date AS today
      FROM (SELECT id, state, coalesce(time_zone, place_zone) AS time_zone FROM provider_records.providers) zoned
    ) home
    LEFT JOIN provider_records.tallies kept ON kept.id = home.id AND home.today BETWEEN kept.day AND kept.day + kept.lasts::integer
      AND NOT EXISTS (SELECT FROM provider_records.stale_tallies stale WHERE stale.id = kept.id)
    LEFT JOIN LATERAL (
      SELECT * FROM provider_records.tally_of(home.id, home.today)
      WHERE kept.id IS NULL AND home.state = ANY(ARRAY(SELECT state FROM provider_records.templates WHERE active)) OFFSET 0
    ) now ON true;

    -- Its argument is the column that holds the home.
    CREATE FUNCTION provider_records.mark_stale() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF EXISTS (SELECT FROM provider_records.templates WHERE active) THEN
        EXECUTE format('INSERT INTO provider_records.stale_tallies SELECT DISTINCT %I FROM changed', TG_ARGV[0]);
      END IF;
      RETURN NULL;
    END $$;
    CREATE FUNCTION provider_records.mark_all_stale() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO provider_records.stale_tallies
      SELECT id FROM provider_records.providers p
      WHERE state IN (SELECT state FROM provider_records.templates WHERE active) OR EXISTS (SELECT FROM provider_records.tallies WHERE id = p.id);
      RETURN NULL;
    END $$;

    DO $$ DECLARE name text; change text[]; BEGIN
      FOREACH name IN ARRAY '{providers,household,pets,vehicles,licenses,training,checks,applications}'::text[] LOOP
        FOREACH change SLICE 1 IN ARRAY '{{INSERT,NEW},{UPDATE,NEW},{DELETE,OLD}}'::text[] LOOP
          EXECUTE format('CREATE TRIGGER %I AFTER %s ON provider_records.%I REFERENCING %s TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION provider_records.mark_stale(%L)',
            'stale_on_' || lower(change[1]), change[1], name, change[2], CASE name WHEN 'providers' THEN 'id' ELSE 'provider_id' END);
        END LOOP;
      END LOOP;
    END $$;
    -- Whatever rewrites a template's requirements raises its version.
    CREATE TRIGGER stale AFTER UPDATE ON provider_records.templates
      FOR EACH ROW WHEN (OLD.active OR NEW.active) EXECUTE FUNCTION provider_records.mark_all_stale();
    -- A course is also met by training of the same name.
    CREATE TRIGGER stale AFTER UPDATE OF value ON shared.lookup_entries
      FOR EACH ROW WHEN (NEW.list = 'checkTypes' AND NEW.value <> OLD.value) EXECUTE FUNCTION provider_records.mark_all_stale();
  `;
}
