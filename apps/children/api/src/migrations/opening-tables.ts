import { SqlMigration } from '@hearth/server/database';

export class OpeningTables extends SqlMigration {
  readonly name = 'OpeningTables1798621002000';
  protected readonly sql = `
    CREATE TABLE children.openings (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      user_id uuid NOT NULL,
      reason text NOT NULL,
      at timestamptz NOT NULL DEFAULT now(),
      until timestamptz NOT NULL,
      reviewed_by uuid
    );
    CREATE INDEX openings_user_id_until_idx ON children.openings (user_id, until);
    CREATE INDEX openings_at_idx ON children.openings (at);
    CREATE INDEX openings_id_idx ON children.openings (id) WHERE reviewed_by IS NULL;

    CREATE INDEX children_birth_date_idx ON children.children (birth_date);

    CREATE VIEW children.published_openings AS SELECT child_id, user_id FROM children.openings WHERE until > now();

    CREATE VIEW children.published_waiting AS
    SELECT id FROM children.children c
    WHERE coalesce(end_date > (now() AT TIME ZONE 'America/Chicago')::date, true)
      AND (seeks_adoption OR NOT EXISTS (SELECT FROM children.published_stays WHERE child_id = c.id AND kind = 'Primary' AND current));
  `;
}
