import { SqlMigration } from '@hearth/server/database';

export class Assignments extends SqlMigration {
  readonly name = 'Assignments1798708201000';
  protected readonly sql = `
    CREATE TABLE forms.assignments (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      design_id uuid NOT NULL REFERENCES forms.designs,
      provider_id uuid,
      repeat text NOT NULL,
      due_date date,
      days integer,
      ended boolean NOT NULL DEFAULT false,
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT assignments_due CHECK ((repeat = 'placement') = (due_date IS NULL) AND (days IS NULL) <> (due_date IS NULL))
    );
    CREATE INDEX ON forms.assignments (provider_id);
  `;
}
