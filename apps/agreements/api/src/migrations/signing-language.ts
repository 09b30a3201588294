import { SqlMigration } from '@hearth/server/database';

export class SigningLanguage extends SqlMigration {
  readonly name = 'SigningLanguage1798753800050';
  protected readonly sql = 'ALTER TABLE agreements.steps ADD language text';
}
