import { SqlMigration } from '@hearth/server/database';

export class WaysOfSigningIn extends SqlMigration {
  readonly name = 'WaysOfSigningIn1798622471046';
  protected readonly sql = `
    CREATE TABLE gateway.passkeys (
      id uuid PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES gateway.users,
      name text NOT NULL,
      credential_id text NOT NULL UNIQUE,
      public_key text NOT NULL,
      counter bigint NOT NULL,
      transports text[] NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      last_used_at timestamptz
    );
    CREATE INDEX ON gateway.passkeys (user_id);

    ALTER TABLE gateway.users
      ADD sso_issuer text,
      ADD sso_subject text,
      ADD sso_email text,
      ADD rescued_at timestamptz,
      ADD UNIQUE (sso_issuer, sso_subject);

    ALTER TABLE gateway.sessions
      ADD method text NOT NULL DEFAULT 'password',
      ADD passkey_id uuid REFERENCES gateway.passkeys ON DELETE SET NULL,
      ADD own_device boolean NOT NULL DEFAULT false;
    UPDATE gateway.sessions SET method = 'two-step' WHERE user_id IN (SELECT id FROM gateway.users WHERE two_step);
  `;
}
