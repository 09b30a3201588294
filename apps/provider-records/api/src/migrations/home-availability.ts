import { SqlMigration } from '@hearth/server/database';

export class HomeAvailability extends SqlMigration {
  readonly name = 'HomeAvailability1798683100000';
  protected readonly sql = `
    ALTER TABLE provider_records.providers ADD availability text, ADD not_until date;

    CREATE VIEW provider_records.published_availability AS
    SELECT id AS provider_id, availability, not_until FROM provider_records.providers;
  `;
}
