import { SqlMigration } from '@hearth/server/database';

export class ChecklistFormDates extends SqlMigration {
  readonly name = 'ChecklistFormDates1798766600001';
  protected readonly sql = `
    CREATE OR REPLACE VIEW forms.published_checklist_forms AS
    SELECT id, number, provider_id, design_id, subject_id, author_id, personal, staff_only, document -> 'blocks' AS blocks, date
    FROM forms.forms WHERE subject_id IS NOT NULL AND design_id IS NOT NULL;
  `;
}
