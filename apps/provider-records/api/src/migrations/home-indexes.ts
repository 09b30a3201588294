import { SqlMigration } from '@hearth/server/database';

export class HomeIndexes extends SqlMigration {
  readonly name = 'HomeIndexes1798156832000';
  protected readonly sql = `
    CREATE INDEX providers_search_idx ON provider_records.providers USING gin (shared.plain(name || ' ' || number) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX providers_order_idx ON provider_records.providers ((end_date IS NOT NULL), shared.plain(name), id);
    CREATE INDEX licenses_order_idx ON provider_records.licenses (provider_id, (status = 'Expired'), end_date DESC) INCLUDE (id, number, status);
    CREATE INDEX workers_email_idx ON provider_records.workers (email);

    -- Nearly every query reads this view, so a column that it does not ask for must cost nothing:
    -- the planner drops an unused subquery, and an unused outer join on a primary key.
    CREATE OR REPLACE VIEW provider_records.published_homes AS
    SELECT p.id, p.number, p.name, p.type, p.email, p.phone, p.state, p.county, zone.time_zone,
      p.training_date, p.tax_number IS NOT NULL AS has_tax_number,
      day.today, p.end_date IS NULL OR p.end_date > day.today AS active,
      worker.name AS worker_name, worker.email AS worker_email, worker.phone AS worker_phone,
      (SELECT name FROM provider_records.offices
       WHERE provider_id = p.id AND coalesce(end_date > day.today, true)
       ORDER BY begin_date DESC NULLS LAST LIMIT 1) AS office,
      (SELECT concat_ws(', ', street, city, nullif(concat_ws(' ', state, zip), '')) FROM provider_records.addresses
       WHERE provider_id = p.id AND type IN ('Billing', 'Service')
         AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
       ORDER BY type, begin_date DESC NULLS LAST LIMIT 1) AS billing_address,
      p.end_date
    FROM provider_records.providers p
    CROSS JOIN LATERAL (
      SELECT coalesce(p.time_zone, CASE
        WHEN p.state || ' ' || replace(lower(p.county), ' county', '') IN (
          'KS greeley', 'KS hamilton', 'KS sherman', 'KS wallace', 'NE arthur', 'NE banner',
          'NE box butte', 'NE chase', 'NE cheyenne', 'NE dawes', 'NE deuel', 'NE dundy', 'NE garden',
          'NE grant', 'NE hooker', 'NE keith', 'NE kimball', 'NE morrill', 'NE perkins',
          'NE scotts bluff', 'NE sheridan', 'NE sioux'
        ) THEN 'America/Denver' ELSE 'America/Chicago' END) AS time_zone
    ) zone
    CROSS JOIN LATERAL (SELECT (now() AT TIME ZONE zone.time_zone)::date AS today) day
    LEFT JOIN provider_records.workers worker ON worker.id = (
      SELECT id FROM provider_records.workers
      WHERE provider_id = p.id
        AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
      ORDER BY begin_date DESC NULLS LAST, id LIMIT 1
    );

    CREATE OR REPLACE VIEW provider_records.published_members AS
    SELECT m.id, m.provider_id, m.name, m.type, m.email,
      (SELECT active AND coalesce(m.end_date > today, true) FROM provider_records.published_homes WHERE id = m.provider_id) AS active
    FROM provider_records.household m;

    -- The same tie of a home to its worker, in a form that an index finds by the worker.
    CREATE VIEW provider_records.published_caseloads AS
    SELECT provider_id, email FROM provider_records.workers w
    WHERE email = (SELECT worker_email FROM provider_records.published_homes WHERE id = w.provider_id);
  `;
}
