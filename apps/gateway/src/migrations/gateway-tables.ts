import { SqlMigration } from '@hearth/server/database';

export class GatewayTables extends SqlMigration {
  readonly name = 'GatewayTables1798156803000';
  protected readonly sql = `
    CREATE SCHEMA gateway;

    CREATE TABLE gateway.users (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      username text NOT NULL UNIQUE,
      email text UNIQUE,
      name text NOT NULL,
      roles text[] NOT NULL,
      member_id uuid UNIQUE,
      locked boolean NOT NULL DEFAULT false,
      password_hash text,
      must_change_password boolean NOT NULL DEFAULT false,
      temporary_password_at timestamptz,
      security_question text,
      security_answer_hash text,
      two_step boolean NOT NULL DEFAULT false,
      two_step_secret text,
      two_step_counter integer NOT NULL DEFAULT 0,
      recovery_code_hashes text[] NOT NULL DEFAULT '{}',
      last_sign_in_at timestamptz,
      previous_sign_in_at timestamptz,
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT users_family_check
        CHECK (CASE WHEN member_id IS NULL THEN NOT 'FosterHome' = ANY(roles) ELSE roles = '{FosterHome}' END),
      CONSTRAINT users_lower_case_check
        CHECK (username = lower(username) AND email = lower(email))
    );

    CREATE TABLE gateway.links (
      token_hash text PRIMARY KEY,
      purpose text NOT NULL,
      user_id uuid REFERENCES gateway.users,
      email text,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX ON gateway.links (user_id);

    CREATE TABLE gateway.sessions (
      token_hash text PRIMARY KEY,
      id uuid NOT NULL,
      user_id uuid NOT NULL REFERENCES gateway.users,
      device text,
      ip text,
      created_at timestamptz NOT NULL DEFAULT now(),
      last_seen_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON gateway.sessions (user_id);

    CREATE VIEW gateway.published_users AS SELECT id, username, name, email, roles, member_id, locked, two_step, temporary_password_at, previous_sign_in_at
    FROM gateway.users;
  `;
}
