import { SqlMigration } from '@hearth/server/database';

export class AppointmentTables extends SqlMigration {
  readonly name = 'AppointmentTables1798694650526';
  protected readonly sql = `
    CREATE TABLE children.appointments (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      kind text NOT NULL,
      date date NOT NULL,
      time text,
      who text,
      place text,
      driver text,
      notes text,
      attendance text,
      outcome text,
      end_date date,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      written_for jsonb NOT NULL,
      series_id uuid,
      series_date date,
      rule jsonb,
      removed_with uuid,
      UNIQUE (child_id, external_id)
    );
    CREATE INDEX appointments_child_id_date_idx ON children.appointments (child_id, date);
    CREATE INDEX appointments_checks_idx ON children.appointments (child_id, kind)
      WHERE kind IN ('Physical', 'Dental checkup');
    CREATE INDEX appointments_series_id_child_id_idx ON children.appointments (series_id, child_id);

    -- What an import brings is for the home that has the child on that day.
    CREATE FUNCTION children.note_written_for() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      SELECT jsonb_object_agg(name, home) INTO NEW.written_for
      FROM unnest('{who,place,driver,notes,outcome}'::text[]) name, (SELECT (
        SELECT provider_id FROM children.placements
        WHERE child_id = NEW.child_id AND provider_id IS NOT NULL AND NOT mistaken AND NOT canceled
          AND daterange(begin_date, end_date, '[]') @> NEW.date
        ORDER BY kind, begin_date DESC LIMIT 1
      ) AS home) stay;
      RETURN NEW;
    END $$;
    CREATE TRIGGER note_written_for BEFORE INSERT ON children.appointments
    FOR EACH ROW WHEN (NEW.written_for IS NULL) EXECUTE FUNCTION children.note_written_for();

    CREATE VIEW children.published_outings AS
    SELECT id, child_id, kind, date, time, place, (written_for ->> 'place')::uuid AS place_for
    FROM children.appointments
    WHERE attendance = 'Attended' AND end_date IS NULL AND kind <> 'Family call';

    -- Nobody could record a check before, so the children who are here count as added today.
    ALTER TABLE children.children ADD added_on date DEFAULT current_date;
    ALTER TABLE children.children ALTER added_on DROP DEFAULT;
    CREATE FUNCTION children.note_added() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      NEW.added_on = children.today_in(NULL);
      RETURN NEW;
    END $$;
    CREATE TRIGGER note_added BEFORE INSERT ON children.children
    FOR EACH ROW WHEN (NEW.added_on IS NULL) EXECUTE FUNCTION children.note_added();
  `;
}
