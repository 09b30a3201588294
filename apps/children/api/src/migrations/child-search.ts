import { SqlMigration } from '@hearth/server/database';

export class ChildSearch extends SqlMigration {
  readonly name = 'ChildSearch1798733135225';
  protected readonly sql = `
    CREATE INDEX case_team_phone_idx ON children.case_team USING gin (shared.digits(phone) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX child_contacts_phone_idx ON children.child_contacts USING gin (shared.digits(phone) gin_trgm_ops) WITH (fastupdate = off);
    CREATE INDEX ON children.team_messages (number);
  `;
}
