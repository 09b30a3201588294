import { SqlMigration } from '../sql-migration';

export class SharedTables extends SqlMigration {
  readonly name = 'SharedTables1798156800000';
  protected readonly sql = `
    CREATE SCHEMA shared;
--GEN
    CREATE FUNCTION shared.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION '% is append-only', TG_TABLE_NAME; END
    $$;
    CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON shared.audit
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
  `;
}
