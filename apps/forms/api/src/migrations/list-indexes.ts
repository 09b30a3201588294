import { SqlMigration } from '@hearth/server/database';

export class ListIndexes extends SqlMigration {
  readonly name = 'ListIndexes1798156834000';
  protected readonly sql = `
    DROP INDEX forms.forms_review_at_idx, forms.forms_provider_id_kind_date_idx, forms.claims_status_idx, forms.leads_status_idx;
    CREATE INDEX forms_provider_id_id_idx ON forms.forms (provider_id, id) WHERE review_at IS NOT NULL;
    CREATE INDEX forms_provider_id_kind_date_created_at_child_id_idx ON forms.forms (provider_id, kind, date, created_at, child_id);
    CREATE INDEX claims_status_moved_at_idx ON forms.claims (status, moved_at);
    CREATE INDEX leads_status_created_at_idx ON forms.leads (status, created_at);
    CREATE INDEX leads_order_idx ON forms.leads ((status IN ('became-a-home', 'closed')), number DESC);
    CREATE INDEX leads_search_idx ON forms.leads USING gin (shared.plain(name || ' F-' || number::text) gin_trgm_ops) WITH (fastupdate = off);

    ALTER TABLE forms.batches ADD claims integer NOT NULL DEFAULT 0, ADD total bigint NOT NULL DEFAULT 0;
    UPDATE forms.batches b SET (claims, total) = (SELECT count(*), coalesce(sum(total), 0) FROM forms.claims WHERE batch_id = b.id);
  `;
}
