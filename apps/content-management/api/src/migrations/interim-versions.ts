import { SqlMigration } from '@hearth/server/database';

export class InterimVersions extends SqlMigration {
  readonly name = 'InterimVersions1798563006000';
  protected readonly sql = `ALTER TABLE content_management.items ADD interim_version integer, ADD interim_until date;`;
}
