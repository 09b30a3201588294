import { SqlMigration } from '@hearth/server/database';

export class CreditHolders extends SqlMigration {
  readonly name = 'CreditHolders1798564001000';
  protected readonly sql = `
    -- "member_id" is whom the certificate names. "holder_id" is who has the credit on the training record: nobody, if it is void.
    CREATE OR REPLACE VIEW content_management.published_passes AS
    SELECT pass.id, provider_id, pass.member_id, title, credits, date, pdf_id, created_at, course_id,
      CASE WHEN record.id IS NULL THEN pass.member_id WHEN NOT record.void THEN record.member_id END AS holder_id,
      (SELECT (v.fields ->> 'repeatMonths')::int FROM content_management.items item
       JOIN content_management.versions v ON v.item_id = item.id AND v.version = coalesce(item.live_version, item.version)
       WHERE item.id = course_id) AS repeat_months
    FROM content_management.attempts pass LEFT JOIN provider_records.published_training record ON record.id = pass.id
    WHERE pass_id = pass.id;

    INSERT INTO shared.outbox (id, queue, payload)
    SELECT gen_random_uuid(), 'content-management', jsonb_build_object('name', 'credit.moved', 'data', jsonb_build_object('passId', id))
    FROM content_management.published_passes WHERE holder_id <> member_id;
  `;
}
