import { SqlMigration } from '../sql-migration';

export class AuditRenames extends SqlMigration {
  readonly name = 'AuditRenames1798563004000';
  protected readonly sql = `
    CREATE INDEX audit_renames_idx ON shared.audit (id) WHERE details ?| '{name,username}' AND action <> 'record.remove';
  `;
}
