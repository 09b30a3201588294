import { SqlMigration } from '@hearth/server/database';

export class EarlierCounties extends SqlMigration {
  readonly name = 'EarlierCounties1798766600003';
  protected readonly sql = `
    CREATE TABLE provider_records.earlier_counties (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      state text NOT NULL,
      county text NOT NULL,
      end_date date NOT NULL,
      void_reason text,
      UNIQUE (provider_id, external_id)
    );
    CREATE VIEW provider_records.published_earlier_counties AS
    SELECT provider_id, state, county, end_date FROM provider_records.earlier_counties WHERE void_reason IS NULL;

    CREATE FUNCTION provider_records.county_key(state text, county text) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN state || regexp_replace(shared.plain(county), ' county$|[^a-z0-9]', '', 'g');

    -- The audit trail has the moves so far. Of a day's edits, the first has the county that was left.
    INSERT INTO provider_records.earlier_counties (id, provider_id, state, county, end_date)
    SELECT gen_random_uuid(), id, state, county, day FROM (
      SELECT DISTINCT ON (home.id, day) home.id, (edit.at AT TIME ZONE home.time_zone)::date AS day,
        edit.details #>> '{county,from}' AS county, coalesce((
          SELECT later.details #>> '{state,from}' FROM shared.audit later
          WHERE later.subject_id = home.id AND later.id >= edit.id AND later.details ? 'state' ORDER BY later.id LIMIT 1
        ), home.state) AS state
      FROM provider_records.published_homes home
      JOIN shared.audit edit ON edit.subject_id = home.id AND edit.action = 'record.update'
      WHERE provider_records.county_key('', edit.details #>> '{county,from}') <> provider_records.county_key('', edit.details #>> '{county,to}')
        AND NOT EXISTS (SELECT FROM shared.audit undo WHERE undo.action = 'section.undo' AND undo.at = edit.at)
      ORDER BY home.id, day, edit.id
    ) moves;

    -- A county that is filled in or spelled anew is no move, and a day's edits make one at most.
    -- A row's record id is the edit that made it, by which the undoing of an import finds it.
    CREATE FUNCTION provider_records.note_move() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE today date = (now() AT TIME ZONE coalesce(NEW.time_zone, NEW.place_zone))::date;
      BEGIN
        IF current_setting('hearth.undoing', true) = 'on' THEN
          DELETE FROM provider_records.earlier_counties WHERE provider_id = OLD.id AND external_id = concat(OLD.id, ':', OLD.version);
        ELSIF EXISTS (SELECT FROM provider_records.published_earlier_counties WHERE provider_id = NEW.id AND end_date >= today) THEN
          UPDATE provider_records.earlier_counties SET void_reason = 'Changed back on the same day', version = version + 1
          WHERE provider_id = NEW.id AND end_date >= today AND void_reason IS NULL
            AND provider_records.county_key(state, county) = provider_records.county_key(NEW.state, NEW.county);
        ELSIF OLD.county IS NOT NULL THEN
          INSERT INTO provider_records.earlier_counties (id, provider_id, external_id, state, county, end_date)
          VALUES (gen_random_uuid(), NEW.id, concat(NEW.id, ':', NEW.version), OLD.state, OLD.county, today) ON CONFLICT DO NOTHING;
        END IF;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER note_move AFTER UPDATE OF state, county ON provider_records.providers FOR EACH ROW
    WHEN (provider_records.county_key(OLD.state, OLD.county) IS DISTINCT FROM provider_records.county_key(NEW.state, NEW.county))
    EXECUTE FUNCTION provider_records.note_move();
  `;
}
