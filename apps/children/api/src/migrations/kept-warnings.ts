import { SqlMigration } from '@hearth/server/database';

export class KeptWarnings extends SqlMigration {
  readonly name = 'KeptWarnings1798721963001';
  protected readonly sql = `
    ALTER TABLE children.placements ADD warnings jsonb NOT NULL DEFAULT '[]';
  `;
}
