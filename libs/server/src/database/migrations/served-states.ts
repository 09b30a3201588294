import { SqlMigration } from '../sql-migration';

export class ServedStates extends SqlMigration {
  readonly name = 'ServedStates1798707000000';
  protected readonly sql = `
    ALTER TABLE shared.state_rules ADD served boolean NOT NULL DEFAULT true;
    ALTER TABLE shared.agency_settings ADD time_zone text NOT NULL DEFAULT 'America/Chicago';
    ALTER TABLE shared.agency_settings ALTER time_zone DROP DEFAULT;`;
}
