import { SqlMigration } from '../sql-migration';

export class OperationsTables extends SqlMigration {
  readonly name = 'OperationsTables1798156820000';
  protected readonly sql = `
    ALTER TABLE shared.outbox ADD COLUMN request_id uuid;

    CREATE TABLE shared.chores (name text PRIMARY KEY, due_at timestamptz NOT NULL);

    CREATE TABLE shared.file_trash (id uuid PRIMARY KEY);
  `;
}
