import { SqlMigration } from '../sql-migration';

export class EarlierRules extends SqlMigration {
  readonly name = 'EarlierRules1798766400002';
  protected readonly sql = `
    CREATE TABLE shared.earlier_rules (
      state text NOT NULL REFERENCES shared.state_rules,
      rule text NOT NULL,
      changed_on date NOT NULL,
      value integer,
      PRIMARY KEY (state, rule, changed_on)
    );`;
}
