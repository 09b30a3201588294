import { SqlMigration } from '@hearth/server';

export class GatewayTables extends SqlMigration {
  readonly name = 'GatewayTables1798156803000';
  protected readonly sql = `
    CREATE SCHEMA gateway;
--GEN
    CREATE VIEW gateway.published_users AS SELECT id, name, email, member_id FROM gateway.users;
  `;
}
