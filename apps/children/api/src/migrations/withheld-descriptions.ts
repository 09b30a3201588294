import { SqlMigration } from '@hearth/server/database';

export class WithheldDescriptions extends SqlMigration {
  readonly name = 'WithheldDescriptions1798561003000';
  protected readonly sql = `
    ALTER TABLE children.child_documents ADD withheld boolean NOT NULL DEFAULT false;
    UPDATE children.child_documents SET withheld = true
    WHERE id IN (SELECT row_id FROM shared.requests WHERE kind = 'addition' AND section = 'child-documents');
  `;
}
