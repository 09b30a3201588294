import { SqlMigration } from '@hearth/server/database';

export class ApplicationLeads extends SqlMigration {
  readonly name = 'ApplicationLeads1798721691003';
  protected readonly sql = `
    ALTER TABLE provider_records.applications ADD lead_id uuid UNIQUE;
  `;
}
