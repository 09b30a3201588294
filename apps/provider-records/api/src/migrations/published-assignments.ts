import { SqlMigration } from '@hearth/server/database';

export class PublishedAssignments extends SqlMigration {
  readonly name = 'PublishedAssignments1798732578754';
  protected readonly sql = `
    CREATE VIEW provider_records.published_assignments AS
    SELECT provider_id, user_id, begin_date, end_date, row_number() OVER (
      PARTITION BY provider_id
      ORDER BY coalesce(begin_date, (added_at AT TIME ZONE (
        SELECT coalesce(time_zone, place_zone) FROM provider_records.providers WHERE id = provider_id
      ))::date) DESC NULLS LAST, added_at DESC NULLS LAST, id
    ) AS rank
    FROM provider_records.workers;
  `;
}
