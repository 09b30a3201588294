import { SqlMigration } from '@hearth/server/database';

export class PublishedLicensing extends SqlMigration {
  readonly name = 'PublishedLicensing1798721963000';
  protected readonly sql = `
    CREATE VIEW provider_records.published_licensing AS SELECT EXISTS (SELECT FROM provider_records.templates WHERE active) AS in_use;
  `;
}
