import { SqlMigration } from '@hearth/server/database';

export class FormItems extends SqlMigration {
  readonly name = 'FormItems1798721691000';
  protected readonly sql = `
    CREATE VIEW provider_records.published_form_items AS
    SELECT home.id AS provider_id, r.design_id, item.subject_id, item.subject_name, item.staff_only,
      r.personal AND r.belongs_to = 'person' AS personal, r.signed, last.form_id AS returned_form_id, last.reason
    FROM provider_records.published_homes home
    CROSS JOIN LATERAL provider_records.items_of(home.id, home.today, true) item
    JOIN provider_records.requirements r ON r.template_id = item.template_id AND r.type_id = item.type_id
    LEFT JOIN LATERAL (
      SELECT form_id, reason, status FROM provider_records.submissions
      WHERE provider_id = home.id AND type_id = item.type_id AND subject_id = item.subject_id AND kind = 'form' AND status <> 'withdrawn'
      ORDER BY sent_at DESC LIMIT 1
    ) last ON last.status = 'returned'
    WHERE r.met_by = 'form' AND r.design_id IS NOT NULL AND item.state <> 'met';
  `;
}
