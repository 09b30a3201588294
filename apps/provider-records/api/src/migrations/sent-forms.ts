import { SqlMigration } from '@hearth/server/database';

export class SentForms extends SqlMigration {
  readonly name = 'SentForms1798766400001';
  protected readonly sql = `
    -- One that was not passed reads like one that waits, since a family is never shown that result.
    CREATE VIEW provider_records.published_sent_forms AS
    SELECT sent.provider_id, sent.form_id, sent.staff_only, CASE
      WHEN (sent.status <> 'accepted' OR (SELECT outcome FROM provider_records.checks WHERE id = sent.check_id) = 'Not passed') AND EXISTS (
        SELECT FROM provider_records.submissions later
        WHERE (later.provider_id, later.type_id, later.subject_id) = (sent.provider_id, sent.type_id, sent.subject_id)
          AND later.kind = 'form' AND later.sent_at > sent.sent_at
          AND (sent.status <> 'returned' OR later.status <> 'withdrawn' AND NOT later.taken_back)
      ) THEN 'replaced'
      WHEN sent.status = 'withdrawn' OR sent.taken_back THEN 'taken-back'
      WHEN (SELECT status FROM provider_records.applications WHERE id = sent.application_id) = 'withdrawn' THEN 'withdrawn'
      WHEN sent.status = 'returned' THEN 'returned'
    END AS fate
    FROM provider_records.submissions sent WHERE sent.form_id IS NOT NULL;
  `;
}
