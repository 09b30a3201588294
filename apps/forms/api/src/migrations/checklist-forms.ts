import { SqlMigration } from '@hearth/server/database';

export class ChecklistForms extends SqlMigration {
  readonly name = 'ChecklistForms1798721691001';
  protected readonly sql = `
    ALTER TABLE forms.forms ADD subject_id uuid, ADD personal boolean NOT NULL DEFAULT false;
    ALTER TABLE forms.drafts ADD author_id uuid, ADD personal boolean NOT NULL DEFAULT false;

    CREATE VIEW forms.published_checklist_forms AS
    SELECT id, number, provider_id, design_id, subject_id, author_id, personal, staff_only, document -> 'blocks' AS blocks
    FROM forms.forms WHERE subject_id IS NOT NULL AND design_id IS NOT NULL;

    CREATE VIEW forms.published_leads AS SELECT id, referrer_id, home_id, created_at FROM forms.leads;
  `;
}
