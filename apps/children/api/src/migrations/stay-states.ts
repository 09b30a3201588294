import { SqlMigration } from '@hearth/server/database';

export class StayStates extends SqlMigration {
  readonly name = 'StayStates1798561001000';
  protected readonly sql = `
    ALTER TABLE children.placements
      ADD canceled boolean NOT NULL DEFAULT false,
      ADD ended_by uuid,
      ADD planned_end date,
      DROP CONSTRAINT placements_one_home_excl,
      ADD CONSTRAINT placements_one_home_excl EXCLUDE USING gist (
        children.id_range(child_id, child_id, '[]') WITH &&, daterange(begin_date, end_date) WITH &&
      ) WHERE (kind = 'Primary' AND NOT mistaken AND NOT canceled) DEFERRABLE INITIALLY IMMEDIATE;

    -- What one transaction did has one instant in the audit trail, which tells what ended what.
    CREATE TEMP TABLE stay_steps ON COMMIT DROP AS
    SELECT p.id, p.child_id, p.kind, p.begin_date, a.at, a.action, a.details
    FROM children.placements p JOIN shared.audit a ON a.subject_id = p.id
    WHERE a.action = 'record.create' OR (a.action = 'record.update' AND a.details ?| '{endDate,mistaken}');

    UPDATE children.placements p SET ended_by = started.id
    FROM stay_steps ended JOIN stay_steps started USING (child_id, kind, at)
    WHERE p.id = ended.id AND ended.kind = 'Primary' AND ended.details ? 'endDate'
      AND started.action = 'record.create'
      AND (ended.details -> 'endDate' ->> 'to')::date <= started.begin_date
      AND started.begin_date = p.end_date;

    -- The respites that a placement's end called off were marked as mistakes, and lost their last day.
    UPDATE children.placements p SET mistaken = false, canceled = true, ended_by = placement.id,
      end_date = greatest(p.begin_date, (respite.details -> 'endDate' ->> 'from')::date)
    FROM stay_steps respite JOIN stay_steps placement USING (child_id, at, action)
    WHERE p.id = respite.id AND p.mistaken AND p.closed AND respite.kind = 'Respite'
      AND respite.details ? 'mistaken' AND placement.kind = 'Primary';

    -- A respite went on when the child moved into its home.
    UPDATE children.placements respite
    SET closed = true, ended_by = coalesce((SELECT id FROM children.placements WHERE ended_by = own.id LIMIT 1), own.id),
      planned_end = respite.end_date, end_date = own.begin_date
    FROM children.placements own
    WHERE respite.kind = 'Respite' AND NOT respite.closed AND NOT respite.mistaken
      AND respite.end_date >= children.today_in(respite.provider_id)
      AND own.kind = 'Primary' AND NOT own.mistaken
      AND (own.child_id, own.provider_id) = (respite.child_id, respite.provider_id)
      AND own.begin_date BETWEEN respite.begin_date AND children.today_in(own.provider_id);

    -- In a function, or the planner would copy the homes' view for each use of a stay.
    CREATE FUNCTION children.name_of_home(home uuid) RETURNS text LANGUAGE plpgsql STABLE STRICT COST 1 AS $$
      BEGIN RETURN (SELECT name FROM provider_records.published_homes WHERE id = home); END
    $$;

    -- Every placement and respite that was ever entered.
    -- The home's own date is looked up only for one that may not have ended yet.
    CREATE VIEW children.published_placements AS
    SELECT p.id, p.version, p.child_id, p.provider_id, p.kind, p.begin_date, p.end_date, p.rate,
      coalesce(children.name_of_home(p.provider_id), p.place_name) AS place,
      p.mistaken, p.canceled,
      p.mistaken OR p.canceled OR (p.end_date IS NOT NULL AND (p.end_date <= current_date - 3
        OR p.end_date + (p.kind = 'Respite' AND NOT p.closed)::int <= children.today_in(p.provider_id))) AS ended,
      p.kind = 'Primary' OR p.begin_date <= current_date
        OR p.begin_date - 3 <= children.today_in(p.provider_id) AS opened
    FROM children.placements p;

    -- Those that were, are or will be. "current" says whether the home may see the child now: from when
    -- a placement is entered, or three days before a respite, until it ends.
    CREATE OR REPLACE VIEW children.published_stays AS
    SELECT id, version, child_id, provider_id, kind, begin_date, end_date, rate, place,
      NOT ended AND opened AS current, ended
    FROM children.published_placements
    WHERE NOT mistaken AND NOT canceled;
  `;
}
