import { SqlMigration } from '@hearth/server/database';

export class ArrivalDates extends SqlMigration {
  readonly name = 'ArrivalDates1798753800004';
  protected readonly sql = `
    ALTER TABLE provider_records.household ADD arrival_date date;
    ALTER TABLE provider_records.vehicles ADD arrival_date date;
    ALTER TABLE provider_records.pets ADD arrival_date date;
  `;
}
