import { SqlMigration } from '@hearth/server/database';

export class VoidLines extends SqlMigration {
  readonly name = 'VoidLines1798562002000';

  protected readonly sql = `
    ALTER TABLE forms.statement_lines ADD void_reason text;
    CREATE INDEX statement_lines_record_id_idx ON forms.statement_lines (ltrim(lower(external_id), '0'))
      WHERE external_id IS NOT NULL;
    CREATE INDEX ON forms.claims (number);
  `;
}
