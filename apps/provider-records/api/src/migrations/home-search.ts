import { SqlMigration } from '@hearth/server/database';

export class HomeSearch extends SqlMigration {
  readonly name = 'HomeSearch1798733135224';
  protected readonly sql = `
    CREATE INDEX providers_phone_idx ON provider_records.providers USING gin (shared.digits(phone) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX addresses_phone_idx ON provider_records.addresses USING gin (shared.digits(phone) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX household_search_idx ON provider_records.household USING gin (shared.plain(name) gin_trgm_ops) WITH (fastupdate = off);
  `;
}
