import { SqlMigration } from '@hearth/server/database';

export class Designs extends SqlMigration {
  readonly name = 'Designs1798707841245';
  protected readonly sql = `
    CREATE TABLE forms.designs (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      draft jsonb NOT NULL,
      published_id uuid,
      retired boolean NOT NULL DEFAULT false,
      sample boolean NOT NULL DEFAULT false,
      saved_at timestamptz NOT NULL DEFAULT now()
    );

    CREATE TABLE forms.definitions (
      id uuid PRIMARY KEY,
      design_id uuid NOT NULL REFERENCES forms.designs,
      number integer NOT NULL,
      definition jsonb NOT NULL,
      published_by text NOT NULL,
      published_at timestamptz NOT NULL DEFAULT now(),
      UNIQUE (design_id, number)
    );
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.definitions
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
  `;
}
