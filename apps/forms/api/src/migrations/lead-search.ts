import { SqlMigration } from '@hearth/server/database';

export class LeadSearch extends SqlMigration {
  readonly name = 'LeadSearch1798733135226';
  protected readonly sql = `
    CREATE INDEX leads_phone_idx ON forms.leads USING gin (shared.digits(
      coalesce(answers ->> 'phone', '') || 'x' || coalesce(answers ->> 'homePhone', '') || 'x' || coalesce(answers ->> 'workPhone', '')
    ) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX ON forms.leads (number);
  `;
}
