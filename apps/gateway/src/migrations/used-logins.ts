import { SqlMigration } from '@hearth/server/database';

export class UsedLogins extends SqlMigration {
  readonly name = 'UsedLogins1798687500000';
  protected readonly sql = `
    CREATE OR REPLACE VIEW gateway.published_users AS
    SELECT id, username, name, email, roles, member_id, locked, two_step, temporary_password_at, previous_sign_in_at,
      EXISTS (SELECT FROM provider_records.published_reopenings WHERE member_id = u.member_id AND at > u.granted_at) AS lapsed,
      password_hash IS NOT NULL AS has_password
    FROM gateway.users u;
  `;
}
