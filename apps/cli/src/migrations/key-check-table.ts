import { SqlMigration } from '@hearth/server/database';

export class KeyCheckTable extends SqlMigration {
  readonly name = 'KeyCheckTable1798564000000';
  protected readonly sql = `
    CREATE TABLE shared.key_check (id boolean PRIMARY KEY CONSTRAINT key_check_id_check CHECK (id), sealed text NOT NULL);
  `;
}
