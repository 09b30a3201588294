import { SqlMigration } from '@hearth/server/database';

export class PlacementDates extends SqlMigration {
  readonly name = 'PlacementDates1798564003000';
  protected readonly sql = `ALTER TABLE agreements.agreements ADD placed_on date;`;
}
