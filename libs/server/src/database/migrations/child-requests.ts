import { SqlMigration } from '../sql-migration';

export class ChildRequests extends SqlMigration {
  readonly name = 'ChildRequests1798753800003';
  protected readonly sql = `CREATE INDEX ON shared.requests (child_id) WHERE child_id IS NOT NULL`;
}
