import { SqlMigration } from '../sql-migration';

export class AuditChain extends SqlMigration {
  readonly name = 'AuditChain1798622157342';
  protected readonly sql = `
    CREATE TABLE "shared"."audit_chain" ("entry_id" bigint NOT NULL, "previous_id" bigint, "hash" bytea NOT NULL, CONSTRAINT "audit_chain_pkey" PRIMARY KEY ("entry_id"));

    CREATE TRIGGER audit_chain_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON shared.audit_chain
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
  `;
}
