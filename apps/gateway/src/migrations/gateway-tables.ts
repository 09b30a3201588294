import { SqlMigration } from '@hearth/server';

export class GatewayTables extends SqlMigration {
  readonly name = 'GatewayTables1798156803000';
  protected readonly sql = `
    CREATE SCHEMA gateway;

    CREATE TABLE gateway.users (
      id uuid PRIMARY KEY,
      username text NOT NULL UNIQUE,
      email text UNIQUE,
      name text NOT NULL,
      password_hash text NOT NULL,
      roles text[] NOT NULL,
      member_id uuid UNIQUE,
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT users_family_check
        CHECK (CASE WHEN member_id IS NULL THEN NOT 'FosterHome' = ANY(roles) ELSE roles = '{FosterHome}' END),
      CONSTRAINT users_lower_case_check
        CHECK (username = lower(username) AND email = lower(email))
    );

    CREATE TABLE gateway.setup_links (
      token_hash text PRIMARY KEY,
      expires_at timestamptz NOT NULL
    );

    CREATE TABLE gateway.sessions (
      token_hash text PRIMARY KEY,
      user_id uuid NOT NULL REFERENCES gateway.users,
      created_at timestamptz NOT NULL DEFAULT now(),
      last_seen_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON gateway.sessions (user_id);

    CREATE TABLE gateway.throttles (
      key varchar(255) PRIMARY KEY,
      points integer NOT NULL DEFAULT 0,
      expire bigint
    );

    CREATE VIEW gateway.published_users AS SELECT id, name, email, member_id FROM gateway.users;
  `;
}
