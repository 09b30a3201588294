import { SqlMigration } from '../sql-migration';

/** The figures are common practice, for an agency to check against its states' rules. */
export class CheckRules extends SqlMigration {
  readonly name = 'CheckRules1798694642190';
  protected readonly sql = `
    ALTER TABLE shared.state_rules
      ADD physical_months integer, ADD dental_months integer, ADD first_check_days integer;
    UPDATE shared.state_rules SET physical_months = 12, dental_months = 6, first_check_days = 30;`;
}
