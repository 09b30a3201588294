import { SqlMigration } from '../sql-migration';

export class VisitRules extends SqlMigration {
  readonly name = 'VisitRules1798732982186';
  protected readonly sql = `
    ALTER TABLE shared.state_rules
      ADD home_visit_months integer DEFAULT 1, ADD child_visit_months integer DEFAULT 1, ADD seen_alone_from_age integer;`;
}
