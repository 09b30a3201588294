import { SqlMigration } from '@hearth/server/database';

export class ArrivalDates extends SqlMigration {
  readonly name = 'ArrivalDates1798753800004';
  protected readonly sql = `
    ALTER TABLE provider_records.household ADD arrival_date date,
      ADD CONSTRAINT household_arrival_date_check CHECK (arrival_date >= birth_date),
      ADD CONSTRAINT household_end_date_check CHECK (end_date >= arrival_date);
    ALTER TABLE provider_records.vehicles ADD arrival_date date,
      ADD CONSTRAINT vehicles_end_date_check CHECK (end_date >= arrival_date);
    ALTER TABLE provider_records.pets ADD arrival_date date,
      ADD CONSTRAINT pets_end_date_check CHECK (end_date >= arrival_date);
  `;
}
