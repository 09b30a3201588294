import { SqlMigration } from '@hearth/server/database';

export class ReplacedRows extends SqlMigration {
  readonly name = 'ReplacedRows1798677735619';
  protected readonly sql = `
    ALTER TABLE "provider_records"."addresses" ADD "replaced_by_id" uuid;
    ALTER TABLE "provider_records"."workers" ADD "replaced_by_id" uuid;
    ALTER TABLE "provider_records"."offices" ADD "replaced_by_id" uuid;`;
}
