import { SqlMigration } from '@hearth/server/database';

export class UserIndexes extends SqlMigration {
  readonly name = 'UserIndexes1798156831000';
  protected readonly sql = `
    CREATE INDEX users_search_idx ON gateway.users USING gin (shared.plain(name || ' ' || username) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX users_staff_idx ON gateway.users (locked, shared.plain(name), id) WHERE member_id IS NULL;
  `;
}
