import { SqlMigration } from '@hearth/server/database';

export class ReachTables extends SqlMigration {
  readonly name = 'ReachTables1798621000000';
  protected readonly sql = `
    ALTER TABLE gateway.users
      ADD supervisor_id uuid REFERENCES gateway.users,
      ADD audited_home_ids uuid[] NOT NULL DEFAULT '{}',
      ADD audit_until date,
      ADD CONSTRAINT users_auditor_check CHECK (CASE WHEN audit_until IS NULL THEN NOT 'Auditor' = ANY(roles) ELSE roles = '{Auditor}' END);
    CREATE INDEX users_supervisor_id_idx ON gateway.users (supervisor_id) WHERE supervisor_id IS NOT NULL;

    CREATE TABLE gateway.absences (
      user_id uuid PRIMARY KEY REFERENCES gateway.users,
      version integer NOT NULL DEFAULT 1,
      first_day date NOT NULL,
      last_day date NOT NULL,
      cover_id uuid NOT NULL REFERENCES gateway.users,
      CONSTRAINT absences_check CHECK (first_day <= last_day AND cover_id <> user_id)
    );

    CREATE TABLE gateway.seals (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY,
      version integer NOT NULL DEFAULT 1,
      provider_id uuid UNIQUE,
      child_id uuid UNIQUE,
      reason text NOT NULL,
      staff_ids uuid[] NOT NULL,
      sealed_by uuid NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT seals_check CHECK (num_nonnulls(provider_id, child_id) = 1)
    );

    CREATE VIEW gateway.published_seals AS SELECT provider_id, child_id, staff_ids FROM gateway.seals;

    CREATE VIEW gateway.published_staff AS
    SELECT id, name, email, roles, locked, supervisor_id,
      NOT locked AND roles && '{FCHFieldStaff,Supervisor,FCHAdminStaff,Admin}' AS working
    FROM gateway.users WHERE member_id IS NULL;

    -- UNION, and not UNION ALL, ends a ring of people who cover each other.
    CREATE VIEW gateway.published_covers AS
    WITH RECURSIVE away AS (
      SELECT user_id, last_day, cover_id FROM gateway.absences
      WHERE (now() AT TIME ZONE 'America/Chicago')::date BETWEEN first_day AND last_day
    ), chain AS (
      TABLE away
      UNION SELECT chain.user_id, chain.last_day, away.cover_id FROM chain JOIN away ON away.user_id = chain.cover_id
    )
    SELECT user_id, last_day, cover_id,
      cover_id NOT IN (SELECT user_id FROM away) AND (SELECT working FROM gateway.published_staff WHERE id = cover_id) AS stands_in
    FROM chain;
  `;
}
