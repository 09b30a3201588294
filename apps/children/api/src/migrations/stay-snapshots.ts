import { SqlMigration } from '@hearth/server/database';

export class StaySnapshots extends SqlMigration {
  readonly name = 'StaySnapshots1798561002000';
  protected readonly sql = String.raw`
    CREATE TABLE children.snapshots (
      placement_id uuid PRIMARY KEY REFERENCES children.placements,
      name text NOT NULL,
      birth_date date NOT NULL,
      gender text,
      race text,
      race_id uuid REFERENCES shared.lookup_entries,
      office_address text,
      taken_at timestamptz NOT NULL DEFAULT now()
    );

    -- Each stay that has ended gets the child as they were then: the audit trail has every later change.
    INSERT INTO children.snapshots
    SELECT p.id, coalesce(was ->> 'name', c.name), coalesce((was ->> 'birthDate')::date, c.birth_date),
      CASE WHEN was ? 'gender' THEN was ->> 'gender' ELSE c.gender END,
      CASE WHEN was ? 'race' THEN was ->> 'race' ELSE c.race END,
      CASE WHEN was ? 'race' THEN shared.entry_id('races', was ->> 'race') ELSE c.race_id END,
      CASE WHEN was ? 'officeAddress' THEN was ->> 'officeAddress' ELSE c.office_address END,
      left_at
    FROM children.placements p
    JOIN children.published_placements stay USING (id)
    JOIN children.children c ON c.id = p.child_id,
    LATERAL (
      SELECT coalesce(greatest(max(at), CASE WHEN NOT p.mistaken AND NOT p.canceled THEN
        (p.end_date + (p.kind = 'Respite' AND NOT p.closed)::int)::timestamp AT TIME ZONE 'America/Chicago'
      END), now()) AS left_at
      FROM shared.audit
      WHERE subject_id = p.id AND (action = 'record.create' OR details ? 'mistaken'
        OR (details ? 'endDate' AND (p.kind = 'Respite' OR details -> 'endDate' ->> 'from' IS NULL)))
    ) leaving,
    LATERAL (
      -- Of the changes to one field, the earliest comes last and is kept.
      SELECT jsonb_object_agg(key, value -> 'from' ORDER BY a.id DESC) AS was
      FROM shared.audit a, jsonb_each(a.details)
      WHERE a.subject_id = c.id AND a.action = 'record.update' AND a.section = 'children' AND a.at > left_at
    ) earlier
    WHERE stay.ended AND p.provider_id IS NOT NULL;

    -- A respite ends with no write, so a snapshot is taken just before the child's details next change.
    CREATE FUNCTION children.take_snapshots() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO children.snapshots
      SELECT id, OLD.name, OLD.birth_date, OLD.gender, OLD.race, OLD.race_id, OLD.office_address
      FROM children.published_placements WHERE child_id = OLD.id AND ended AND provider_id IS NOT NULL
      ON CONFLICT DO NOTHING;
      RETURN NULL;
    END $$;
    CREATE TRIGGER take_snapshots AFTER UPDATE ON children.children
    FOR EACH ROW EXECUTE FUNCTION children.take_snapshots();

    CREATE FUNCTION children.drop_snapshot() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      DELETE FROM children.snapshots WHERE placement_id = NEW.id
        AND NOT (SELECT ended FROM children.published_placements WHERE id = NEW.id);
      RETURN NULL;
    END $$;
    CREATE TRIGGER drop_snapshot AFTER UPDATE ON children.placements
    FOR EACH ROW EXECUTE FUNCTION children.drop_snapshot();

    -- Also of "Rivera, Mateo" and of "Marcus Bell, Jr.".
    CREATE FUNCTION children.first_name(name text) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN substring(regexp_replace(name, ',\s*(jr|sr|ii|iii|iv)\M\.?', '', 'gi') FROM '^(?:.*,)?\s*([^\s,]+)');

    -- The child as they are while a stay lasts, and as they were when it ended.
    CREATE VIEW children.stay_summaries AS
    SELECT stay.*, kept.taken_at,
      coalesce(kept.name, c.name) AS name,
      coalesce(kept.birth_date, c.birth_date) AS birth_date,
      CASE WHEN kept.name IS NULL THEN c.gender ELSE kept.gender END AS gender,
      CASE WHEN kept.name IS NULL THEN c.race ELSE kept.race END AS race,
      CASE WHEN kept.name IS NULL THEN c.race_id ELSE kept.race_id END AS race_id,
      CASE WHEN kept.name IS NULL THEN c.office_address ELSE kept.office_address END AS office_address
    FROM children.published_placements stay
    JOIN children.children c ON c.id = stay.child_id
    LEFT JOIN children.snapshots kept ON kept.placement_id = stay.id;

    -- Each child as each home may know them. Whatever names a child to a home reads this.
    -- "stayed" is false where the child is only expected, or was never there after all.
    CREATE VIEW children.published_known_children AS
    SELECT DISTINCT ON (provider_id, child_id) provider_id, child_id AS id, stayed,
      CASE WHEN opened AND NOT (canceled AND kind = 'Respite') THEN name ELSE children.first_name(name) END AS name,
      CASE WHEN stayed THEN birth_date END AS birth_date,
      CASE WHEN stayed THEN gender END AS gender,
      CASE WHEN stayed THEN race END AS race,
      CASE WHEN stayed THEN race_id END AS race_id,
      CASE WHEN stayed THEN office_address END AS office_address
    FROM children.stay_summaries, LATERAL (SELECT opened AND NOT mistaken AND NOT canceled AS stayed) been
    WHERE provider_id IS NOT NULL
    ORDER BY provider_id, child_id, stayed DESC, opened DESC, ended, end_date DESC, taken_at DESC NULLS FIRST;
  `;
}
