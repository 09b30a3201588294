import { SqlMigration } from '@hearth/server/database';

export class PublishedAddresses extends SqlMigration {
  readonly name = 'PublishedAddresses1798766600006';
  protected readonly sql = `
    CREATE VIEW provider_records.published_addresses AS SELECT provider_id, street, phone FROM provider_records.addresses;
  `;
}
