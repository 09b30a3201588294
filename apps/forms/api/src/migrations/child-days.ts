import { SqlMigration } from '@hearth/server/database';

export class ChildDays extends SqlMigration {
  readonly name = 'ChildDays1798766500001';
  protected readonly sql = `
    CREATE VIEW forms.published_child_days AS
    SELECT CASE kind WHEN 'daily-logs' THEN 'logs' ELSE 'forms' END AS kind, provider_id, ARRAY[child_id] AS child_ids, date
    FROM forms.forms WHERE child_id IS NOT NULL
    UNION ALL
    SELECT 'visits', provider_id, seen_alone || seen_with_others || not_seen || about, date
    FROM forms.visits WHERE void_reason IS NULL
    UNION ALL
    SELECT 'trips', claim.provider_id, trip.child_ids, trip.date
    FROM forms.claims claim JOIN forms.trips trip ON trip.claim_id = claim.id WHERE claim.status <> 'denied';
  `;
}
