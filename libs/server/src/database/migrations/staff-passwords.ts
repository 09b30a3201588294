import { SqlMigration } from '../sql-migration';

export class StaffPasswords extends SqlMigration {
  readonly name = 'StaffPasswords1798622463557';
  protected readonly sql = `
    ALTER TABLE "shared"."agency_settings" ADD "staff_passwords_off" boolean NOT NULL DEFAULT false;`;
}
