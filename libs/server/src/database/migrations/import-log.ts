import { SqlMigration } from '../sql-migration';

export class ImportLog extends SqlMigration {
  readonly name = 'ImportLog1798578003000';
  protected readonly sql = `
    CREATE TABLE shared.imports (
      id uuid PRIMARY KEY,
      section text NOT NULL,
      file_name text NOT NULL,
      actor_id uuid,
      at timestamptz NOT NULL DEFAULT now(),
      saved boolean NOT NULL,
      digest text,
      created integer NOT NULL,
      updated integer NOT NULL,
      undone jsonb
    );

    CREATE TABLE shared.import_writes (
      import_id uuid NOT NULL,
      position integer NOT NULL,
      line integer NOT NULL,
      row_id uuid NOT NULL,
      version integer NOT NULL,
      record json NOT NULL,
      changes json,
      kept text,
      undone boolean NOT NULL DEFAULT false,
      PRIMARY KEY (import_id, position)
    );

    CREATE TABLE shared.import_faults (
      import_id uuid NOT NULL,
      position integer NOT NULL,
      line integer NOT NULL,
      title text NOT NULL,
      message text NOT NULL,
      question text,
      PRIMARY KEY (import_id, position)
    );

    -- The lines of one transaction have one time, so this tells a file's changes from a person's.
    CREATE INDEX audit_imports_idx ON shared.audit (at) WHERE action IN ('section.import', 'section.undo');
  `;
}
