import { SqlMigration } from '@hearth/server/database';

/** A cover begins and ends by the agency's clock. */
export class CoverDays extends SqlMigration {
  readonly name = 'CoverDays1798707000002';
  protected readonly sql = `
    CREATE OR REPLACE VIEW gateway.published_covers AS
    WITH RECURSIVE away AS (
      SELECT user_id, last_day, cover_id FROM gateway.absences
      WHERE (SELECT shared.agency_today()) BETWEEN first_day AND last_day
    ), chain AS (
      TABLE away
      UNION SELECT chain.user_id, chain.last_day, away.cover_id FROM chain JOIN away ON away.user_id = chain.cover_id
    )
    SELECT user_id, last_day, cover_id,
      cover_id NOT IN (SELECT user_id FROM away) AND (SELECT working FROM gateway.published_staff WHERE id = cover_id) AS stands_in
    FROM chain;
  `;
}
