import { SqlMigration } from '@hearth/server/database';

export class TakenBack extends SqlMigration {
  readonly name = 'TakenBack1798737430000';
  protected readonly sql = `
    ALTER TABLE provider_records.submissions ADD taken_back boolean NOT NULL DEFAULT false;
  `;
}
