import { SqlMigration } from '@hearth/server/database';

export class LicensedDays extends SqlMigration {
  readonly name = 'LicensedDays1798736907000';
  protected readonly sql = `
    CREATE FUNCTION provider_records.note_stop() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF NEW.status IN ('Active', 'Provisional', 'Pending') THEN
        NEW.stopped_on = NULL;
      ELSIF OLD.status IN ('Active', 'Provisional') THEN
        NEW.stopped_on = (SELECT today FROM provider_records.published_homes WHERE id = NEW.provider_id);
      END IF;
      RETURN NEW;
    END $$;
    CREATE TRIGGER note_stop BEFORE UPDATE ON provider_records.licenses
    FOR EACH ROW WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION provider_records.note_stop();

    -- The days on which each of a home's licenses was in force. One that was entered as over counts up to an end date
    -- that has passed. A suspension holds until another license begins.
    CREATE FUNCTION provider_records.licensed_days(home uuid, today date)
    RETURNS TABLE (capacity integer, begin_date date, days datemultirange) LANGUAGE sql STABLE PARALLEL SAFE BEGIN ATOMIC
      SELECT l.capacity, l.begin_date,
        multirange(daterange(l.begin_date, l.end_date, '[]') * daterange(NULL, l.stopped_on)) - (
          SELECT coalesce(range_agg(daterange(coalesce(s.stopped_on, s.begin_date), NULL) * daterange(s.begin_date, s.end_date, '[]') * daterange(NULL, (
            SELECT min(next.begin_date) FROM provider_records.licenses next
            WHERE next.provider_id = home AND next.status NOT IN ('Pending', 'Suspended') AND next.begin_date > s.begin_date
          ))), '{}')
          FROM provider_records.licenses s WHERE s.provider_id = home AND s.status = 'Suspended' AND coalesce(s.begin_date <= s.end_date, true))
      FROM provider_records.licenses l
      WHERE l.provider_id = home AND coalesce(l.begin_date <= l.end_date, true) AND (
        l.status IN ('Active', 'Provisional') OR l.stopped_on IS NOT NULL OR l.status IN ('Expired', 'Closed') AND l.end_date <= today);
    END;

    CREATE INDEX licenses_number_idx ON provider_records.licenses (lower(number));
  `;
}
