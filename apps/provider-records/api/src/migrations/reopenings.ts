import { SqlMigration } from '@hearth/server/database';

/** An end date arrives with no write, so it is the taking back of one that is noted, by whatever writes it. */
export class Reopenings extends SqlMigration {
  readonly name = 'Reopenings1798563002000';
  protected readonly sql = `
    CREATE TABLE provider_records.reopenings (member_id uuid PRIMARY KEY, at timestamptz NOT NULL);

    -- When a member, or their home, last came back after having ended.
    CREATE VIEW provider_records.published_reopenings AS SELECT member_id, at FROM provider_records.reopenings;

    CREATE FUNCTION provider_records.note_reopening() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO provider_records.reopenings
      SELECT member.id, clock_timestamp() FROM provider_records.household member
      JOIN provider_records.published_homes home ON home.id = member.provider_id
      WHERE (member.id = NEW.id OR member.provider_id = NEW.id)
        AND OLD.end_date <= home.today AND coalesce(NEW.end_date > home.today, true)
      ON CONFLICT (member_id) DO UPDATE SET at = excluded.at;
      RETURN NULL;
    END $$;

    CREATE TRIGGER reopened AFTER UPDATE ON provider_records.providers
    FOR EACH ROW WHEN (OLD.end_date < coalesce(NEW.end_date, 'infinity')) EXECUTE FUNCTION provider_records.note_reopening();
    CREATE TRIGGER reopened AFTER UPDATE ON provider_records.household
    FOR EACH ROW WHEN (OLD.end_date < coalesce(NEW.end_date, 'infinity')) EXECUTE FUNCTION provider_records.note_reopening();

    INSERT INTO provider_records.reopenings
    SELECT member.id, max(change.at) FROM provider_records.household member
    JOIN provider_records.published_homes home ON home.id = member.provider_id
    JOIN shared.audit change ON change.subject_id IN (member.id, home.id) AND change.action = 'record.update'
    CROSS JOIN LATERAL (SELECT to_char(change.at AT TIME ZONE home.time_zone, 'YYYY-MM-DD') AS day) made
    WHERE details #>> '{endDate,from}' <= day AND coalesce(details #>> '{endDate,to}' > day, true)
    GROUP BY member.id;
  `;
}
