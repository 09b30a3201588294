import { SqlMigration } from '../sql-migration';

export class LimitedTries extends SqlMigration {
  readonly name = 'LimitedTries1798578001000';
  protected readonly sql = `
    ALTER TABLE shared.outbox ADD cut_off integer NOT NULL DEFAULT 0, ADD failing_since timestamptz, ADD stopped text;
    CREATE INDEX ON shared.outbox (stopped) WHERE stopped IS NOT NULL;

    CREATE INDEX audit_backups_idx ON shared.audit (at) WHERE action = 'backup.create';

    CREATE TABLE shared.queues (
      name text PRIMARY KEY,
      waiting_since timestamptz,
      paused_until timestamptz NOT NULL DEFAULT '-infinity',
      pauses integer NOT NULL DEFAULT 0,
      pause_reason text
    );
  `;
}
