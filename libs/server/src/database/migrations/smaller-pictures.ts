import { SqlMigration } from '../sql-migration';

export class SmallerPictures extends SqlMigration {
  readonly name = 'SmallerPictures1798563005000';
  protected readonly sql = `ALTER TABLE shared.files ADD smaller_id uuid;`;
}
