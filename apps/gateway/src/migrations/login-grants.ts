import { SqlMigration } from '@hearth/server/database';

export class LoginGrants extends SqlMigration {
  readonly name = 'LoginGrants1798563003000';
  protected readonly sql = `
    ALTER TABLE gateway.users ADD granted_at timestamptz NOT NULL DEFAULT now(), DROP CONSTRAINT users_email_key;
    CREATE INDEX ON gateway.users (email);

    -- A login that has been used, or that staff have helped into, since an earlier reopening goes on working.
    UPDATE gateway.users u SET granted_at = greatest(created_at, last_sign_in_at, temporary_password_at, (
      SELECT max(at) FROM shared.audit
      WHERE subject_id = u.id AND actor_id IS NOT NULL AND action IN ('user.invite', 'user.reset-link')
    ));

    CREATE OR REPLACE VIEW gateway.published_users AS
    SELECT id, username, name, email, roles, member_id, locked, two_step, temporary_password_at, previous_sign_in_at,
      EXISTS (SELECT FROM provider_records.published_reopenings WHERE member_id = u.member_id AND at > u.granted_at) AS lapsed
    FROM gateway.users u;

    CREATE OR REPLACE VIEW gateway.published_mail_choices AS
    SELECT email, language, unwanted_mail, password_hash IS NOT NULL AND NOT locked AS in_use FROM gateway.users;

    ALTER TABLE gateway.links ADD mail_id uuid, ADD used_with text;
    UPDATE gateway.links link SET mail_id = mail.id FROM shared.outbox mail
    WHERE mail.payload ->> 'to' = link.email AND mail.payload ? 'sealedToken'
      AND mail.created_at + CASE purpose WHEN 'reset' THEN interval '1 hour' WHEN 'email' THEN interval '24 hours' ELSE interval '168 hours' END
        BETWEEN expires_at - interval '10 minutes' AND expires_at + interval '1 second';
  `;
}
