import { SqlMigration } from '@hearth/server/database';

export class VisitTables extends SqlMigration {
  readonly name = 'VisitTables1798733003970';
  protected readonly sql = `
    ALTER TABLE forms.drafts ADD writer_ids uuid[] NOT NULL DEFAULT '{}';

    CREATE TABLE forms.visits (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      provider_id uuid NOT NULL,
      external_id text,
      number integer NOT NULL,
      date date NOT NULL,
      contact text NOT NULL,
      worker text,
      minutes integer CHECK (minutes BETWEEN 1 AND 1440),
      place text, notice text, present text,
      seen_alone uuid[] NOT NULL, seen_with_others uuid[] NOT NULL, not_seen uuid[] NOT NULL, about uuid[] NOT NULL,
      alarms text, medicines text, weapons text, beds text, hazards text, supplies text, household text,
      concerns text, narrative text, follow_ups text, signature text, caregiver_signature text,
      status text, approved_by text, addenda text,
      shared boolean NOT NULL DEFAULT false,
      void_reason text,
      writer_ids uuid[] NOT NULL DEFAULT '{}',
      created_at timestamptz NOT NULL DEFAULT now(),
      moved_at timestamptz,
      UNIQUE (provider_id, external_id)
    );
    CREATE INDEX visits_provider_id_date_idx ON forms.visits (provider_id, date);
    CREATE INDEX visits_date_idx ON forms.visits (date);
    CREATE UNIQUE INDEX visits_number_idx ON forms.visits (number);
    CREATE INDEX visits_open_idx ON forms.visits (provider_id) WHERE status <> 'approved';

    -- An import names every column, so a default would not reach its rows.
    CREATE SEQUENCE forms.visit_numbers START WITH 1001;
    CREATE FUNCTION forms.number_visit() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.number = nextval('forms.visit_numbers');
      RETURN NEW;
    END $$;
    CREATE TRIGGER numbered BEFORE INSERT ON forms.visits
    FOR EACH ROW WHEN (NEW.number IS NULL) EXECUTE FUNCTION forms.number_visit();

    CREATE TABLE forms.visit_steps (
      id uuid PRIMARY KEY,
      visit_id uuid NOT NULL REFERENCES forms.visits,
      step text NOT NULL,
      note text,
      answers jsonb,
      digest text,
      by_id uuid NOT NULL,
      by_name text NOT NULL,
      at timestamptz NOT NULL
    );
    CREATE INDEX visit_steps_visit_id_at_idx ON forms.visit_steps (visit_id, at);
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.visit_steps
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    CREATE TABLE forms.follow_ups (
      id uuid PRIMARY KEY,
      visit_id uuid NOT NULL REFERENCES forms.visits,
      provider_id uuid NOT NULL,
      position integer NOT NULL,
      task text NOT NULL,
      owner_id uuid NOT NULL,
      due_date date NOT NULL,
      done_on date,
      done_by_id uuid
    );
    CREATE INDEX follow_ups_visit_id_idx ON forms.follow_ups (visit_id);
    CREATE INDEX follow_ups_provider_id_idx ON forms.follow_ups (provider_id) WHERE done_on IS NULL;
    CREATE INDEX follow_ups_owner_id_idx ON forms.follow_ups (owner_id) WHERE done_on IS NULL;`;
}
