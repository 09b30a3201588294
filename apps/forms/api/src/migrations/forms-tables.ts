import { SqlMigration } from '@hearth/server/database';

export class FormsTables extends SqlMigration {
  readonly name = 'FormsTables1798156805000';
  protected readonly sql = `
    CREATE SCHEMA forms;
    CREATE SEQUENCE forms.form_numbers START WITH 1001;

    CREATE TABLE forms.drafts (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      provider_id uuid NOT NULL,
      child_id uuid,
      date date,
      version integer NOT NULL,
      writer uuid NOT NULL,
      typed text NOT NULL,
      saved_at timestamptz NOT NULL
    );
    CREATE INDEX ON forms.drafts (provider_id);

    CREATE TABLE forms.forms (
      id uuid PRIMARY KEY,
      number integer NOT NULL UNIQUE,
      kind text NOT NULL,
      provider_id uuid NOT NULL,
      child_id uuid NOT NULL,
      date date NOT NULL,
      time text,
      summary text,
      flag text,
      review_at timestamptz,
      document jsonb NOT NULL,
      pdf_id uuid NOT NULL,
      digest text NOT NULL,
      author_id uuid NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON forms.forms (provider_id, kind, date);
    CREATE INDEX ON forms.forms (child_id, kind, date);
    CREATE INDEX ON forms.forms (review_at) WHERE review_at IS NOT NULL;
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.forms
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    CREATE TABLE forms.notes (
      id uuid PRIMARY KEY,
      form_id uuid NOT NULL REFERENCES forms.forms,
      is_review boolean NOT NULL,
      author_id uuid NOT NULL,
      author_name text NOT NULL,
      text text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON forms.notes (form_id, created_at);
    CREATE UNIQUE INDEX ON forms.notes (form_id) WHERE is_review;
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.notes
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    CREATE TABLE forms.incidents (
      id uuid PRIMARY KEY REFERENCES forms.forms,
      child_id uuid NOT NULL,
      member_id uuid NOT NULL,
      incident_date date NOT NULL,
      incident_time text NOT NULL,
      discovery_date date NOT NULL,
      discovery_time text NOT NULL,
      description text NOT NULL,
      action_taken text NOT NULL,
      adults_involved text NOT NULL,
      child_injury text NOT NULL,
      adult_injury text NOT NULL,
      home_visit boolean NOT NULL DEFAULT false,
      types text[] NOT NULL,
      placing_agency text NOT NULL,
      other_agency text,
      office text NOT NULL,
      foster_parent text NOT NULL,
      administration_contact text,
      administration_date date,
      administration_time text,
      administration_how text,
      administration_by text,
      protection_contact text,
      protection_date date,
      protection_time text,
      protection_how text,
      protection_by text,
      verbal_contact text,
      verbal_date date,
      verbal_time text,
      verbal_how text,
      verbal_by text,
      written_contact text,
      written_date date,
      written_time text,
      written_how text,
      written_by text,
      police_contact text,
      police_date date,
      police_time text,
      police_how text,
      police_by text
    );
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.incidents
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    CREATE TABLE forms.assessments (
      id uuid PRIMARY KEY REFERENCES forms.forms,
      child_id uuid NOT NULL,
      member_id uuid NOT NULL,
      placement_date date NOT NULL,
      placement_time text NOT NULL,
      special_conditions text,
      special_diets text,
      physical_complaints text,
      attitude text,
      marks jsonb NOT NULL,
      medications jsonb NOT NULL,
      harmful_thoughts boolean NOT NULL DEFAULT false,
      harmful_thoughts_description text,
      running_away boolean NOT NULL DEFAULT false,
      run_away_plan boolean NOT NULL DEFAULT false,
      run_away_plan_description text,
      history text[] NOT NULL,
      other_history text,
      triggers text[] NOT NULL,
      other_triggers text,
      upset_signs text[] NOT NULL,
      other_upset_signs text,
      calming text[] NOT NULL,
      other_calming text,
      signed boolean NOT NULL DEFAULT false
    );
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.assessments
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    CREATE TABLE forms.daily_logs (
      id uuid PRIMARY KEY REFERENCES forms.forms,
      child_id uuid NOT NULL,
      member_id uuid NOT NULL,
      date date NOT NULL,
      notes text,
      appointments text[] NOT NULL,
      appointment_notes text,
      home_visit_date date,
      home_visit_with text,
      phone_call_date date,
      phone_call_with text,
      other_contact_date date,
      other_contact_with text
    );
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE OR TRUNCATE ON forms.daily_logs
    FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
  `;
}
