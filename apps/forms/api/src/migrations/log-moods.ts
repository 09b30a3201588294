import { SqlMigration } from '@hearth/server/database';

export class LogMoods extends SqlMigration {
  readonly name = 'LogMoods1798695535684';
  protected readonly sql = `
    ALTER TABLE forms.daily_logs ADD mood text;
  `;
}
