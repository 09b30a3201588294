import { SqlMigration } from '@hearth/server/database';

export class ChildIndexes extends SqlMigration {
  readonly name = 'ChildIndexes1798156833000';
  protected readonly sql = `
    CREATE INDEX children_search_idx ON children.children USING gin (shared.plain(name || ' ' || number) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX children_order_idx ON children.children ((end_date IS NOT NULL), shared.plain(name), id);
    CREATE INDEX children_case_idx ON children.children (shared.plain(case_number));

    -- It is called for few rows. The low cost says so, or the planner would shun every scan of the stays.
    CREATE FUNCTION children.today_in(home uuid) RETURNS date LANGUAGE sql STABLE COST 1
    RETURN coalesce(
      (SELECT today FROM provider_records.published_homes WHERE id = home), (now() AT TIME ZONE 'America/Chicago')::date
    );

    -- A row says that a child was ever in a home, its dates say on which days, and "current" says
    -- whether the home may see the child now: from when the stay is entered until it ends.
    -- The home's own date is looked up only for a stay that may not have ended yet.
    CREATE OR REPLACE VIEW children.published_stays AS
    SELECT p.id, p.version, p.child_id, p.provider_id, p.kind, p.begin_date, p.end_date, p.rate,
      coalesce((SELECT name FROM provider_records.published_homes WHERE id = p.provider_id), p.place_name) AS place,
      p.end_date IS NULL OR (p.end_date > current_date - 3 AND p.end_date + (p.kind = 'Respite' AND NOT p.closed)::int > children.today_in(p.provider_id)) AS current
    FROM children.placements p
    WHERE NOT p.mistaken;
  `;
}
