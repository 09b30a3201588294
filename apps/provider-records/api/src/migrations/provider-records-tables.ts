import { SqlMigration } from '@hearth/server';

export class ProviderRecordsTables extends SqlMigration {
  readonly name = 'ProviderRecordsTables1798156802000';
  protected readonly sql = `
    CREATE SCHEMA provider_records;
--GEN
    -- A spreadsheet turns 004101 into 4101, so the two must never be different homes.
    CREATE UNIQUE INDEX providers_number_key ON provider_records.providers (lower(ltrim(number, '0')));

    CREATE VIEW provider_records.published_homes AS
    SELECT p.id, p.number, p.name, p.type, p.email, p.phone, p.state, p.county, zone.time_zone,
      day.today, coalesce(p.end_date > day.today, true) AS active,
      worker.name AS worker_name, worker.email AS worker_email, worker.phone AS worker_phone
    FROM provider_records.providers p
    CROSS JOIN LATERAL (
      SELECT coalesce(p.time_zone, CASE
        WHEN p.state || ' ' || regexp_replace(lower(p.county), ' county$', '') IN (
          'KS greeley', 'KS hamilton', 'KS sherman', 'KS wallace', 'NE arthur', 'NE banner',
          'NE box butte', 'NE chase', 'NE cheyenne', 'NE dawes', 'NE deuel', 'NE dundy', 'NE garden',
          'NE grant', 'NE hooker', 'NE keith', 'NE kimball', 'NE morrill', 'NE perkins',
          'NE scotts bluff', 'NE sheridan', 'NE sioux'
        ) THEN 'America/Denver' ELSE 'America/Chicago' END) AS time_zone
    ) zone
    CROSS JOIN LATERAL (SELECT (now() AT TIME ZONE zone.time_zone)::date AS today) day
    LEFT JOIN LATERAL (
      SELECT name, email, phone FROM provider_records.workers
      WHERE provider_id = p.id
        AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
      ORDER BY begin_date DESC NULLS LAST, id LIMIT 1
    ) worker ON true;

    CREATE VIEW provider_records.published_members AS
    SELECT m.id, m.provider_id, m.name, m.type,
      home.active AND coalesce(m.end_date > home.today, true) AS active
    FROM provider_records.household m
    JOIN provider_records.published_homes home ON home.id = m.provider_id;
  `;
}
