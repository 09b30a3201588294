import { SqlMigration } from '@hearth/server/database';

export class AppointmentHomes extends SqlMigration {
  readonly name = 'AppointmentHomes1798698874852';
  protected readonly sql = `
    ALTER TABLE children.appointments ADD copies jsonb, ADD marked_by uuid;

    -- What an import brings is for the home that has the child on that day or, failing that, today.
    CREATE OR REPLACE FUNCTION children.note_written_for() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      SELECT jsonb_object_agg(name, home) INTO NEW.written_for
      FROM unnest('{who,place,driver,notes,outcome}'::text[]) name, (SELECT (
        SELECT provider_id FROM children.placements, daterange(begin_date, end_date, '[]') days
        WHERE child_id = NEW.child_id AND provider_id IS NOT NULL AND NOT mistaken AND NOT canceled
          AND (days @> NEW.date OR days @> children.today_in(provider_id))
        ORDER BY days @> NEW.date DESC, kind, begin_date DESC LIMIT 1
      ) AS home) stay;
      RETURN NEW;
    END $$;

    -- Two homes have the day of a move, and the first and last of a respite. The one that marked it had the child for it.
    DROP VIEW children.published_outings;
    CREATE VIEW children.published_outings AS
    SELECT a.id, a.child_id, a.kind, a.date, a.time, had.provider_id,
      CASE WHEN coalesce(a.written_for ->> 'place', had.home) = had.home THEN a.place
        ELSE nullif(a.copies -> 'place' ->> had.home, '') END AS place,
      CASE WHEN coalesce(a.written_for ->> 'driver', had.home) = had.home OR had.kind = 'Respite' THEN a.driver
        ELSE a.copies -> 'driver' ->> had.home END AS driver
    FROM children.appointments a, LATERAL (
      SELECT p.provider_id, p.provider_id::text AS home, p.kind FROM children.placements p
      WHERE p.child_id = a.child_id AND p.provider_id IS NOT NULL AND NOT p.mistaken AND NOT p.canceled
        AND daterange(p.begin_date, p.end_date, '[]') @> a.date
      ORDER BY (p.kind = 'Respite' AND p.begin_date < a.date AND a.date < p.end_date) IS TRUE DESC,
        (p.provider_id = a.marked_by) IS TRUE DESC,
        (a.driver IS NOT NULL AND p.provider_id::text = a.written_for ->> 'driver') IS TRUE DESC,
        p.kind, p.begin_date DESC
      LIMIT 1
    ) had
    WHERE a.attendance = 'Attended' AND a.end_date IS NULL AND a.kind <> 'Family call';
  `;
}
