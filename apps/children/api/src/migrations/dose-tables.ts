import { SqlMigration } from '@hearth/server/database';

export class DoseTables extends SqlMigration {
  readonly name = 'DoseTables1798694724227';
  protected readonly sql = `
    ALTER TABLE children.medications
      ADD strength text,
      ADD route text,
      ADD as_needed boolean NOT NULL DEFAULT false,
      ADD times text,
      ADD days text,
      ADD daily_limit integer CONSTRAINT medications_daily_limit_check CHECK (daily_limit BETWEEN 1 AND 48),
      ADD least_gap numeric(12, 2) CONSTRAINT medications_least_gap_check CHECK (least_gap BETWEEN 0.25 AND 48),
      ADD begin_date date,
      ADD psychotropic boolean NOT NULL DEFAULT false,
      ADD consent_by text,
      ADD consent_until date,
      ADD review_date date,
      ADD controlled boolean NOT NULL DEFAULT false,
      ADD units_per_dose numeric(12, 2) CONSTRAINT medications_units_per_dose_check CHECK (units_per_dose BETWEEN 0.01 AND 1000),
      ADD timed_at timestamptz,
      ADD earlier_times jsonb,
      ADD replaces_id uuid,
      ADD replaced_end date,
      ADD timed_by_home integer,
      ADD CONSTRAINT medications_end_date_check CHECK (end_date >= begin_date);
    UPDATE children.medications SET timed_at = now();

    CREATE FUNCTION children.note_timing() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF NEW.timed_at IS NULL OR TG_OP = 'UPDATE' AND (NEW.times, NEW.days) IS DISTINCT FROM (OLD.times, OLD.days) THEN
        NEW.timed_at := now();
        IF OLD.times IS NOT NULL THEN
          NEW.earlier_times := coalesce(OLD.earlier_times, '[]') || jsonb_build_object(
            'times', OLD.times, 'days', OLD.days, 'timedAt', OLD.timed_at, 'until', children.today_in(NULL));
        END IF;
      END IF;
      RETURN NEW;
    END $$;
    CREATE TRIGGER timed BEFORE INSERT OR UPDATE ON children.medications
    FOR EACH ROW EXECUTE FUNCTION children.note_timing();

    CREATE TABLE children.doses (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      order_id uuid,
      medication text NOT NULL,
      strength text,
      dosage text,
      quantity numeric(12, 2) CONSTRAINT doses_quantity_check CHECK (quantity BETWEEN 0 AND 1000),
      due_date date,
      due_time text,
      date date NOT NULL,
      time text NOT NULL,
      at timestamptz,
      outcome text NOT NULL,
      reason text,
      provider_id uuid,
      user_id uuid,
      given_by text,
      recorded_at timestamptz,
      order_changed boolean,
      void_reason text,
      undone boolean,
      UNIQUE (child_id, external_id)
    );
    CREATE INDEX ON children.doses (child_id, date);
    CREATE INDEX doses_untaken_idx ON children.doses (provider_id) WHERE outcome IN ('Refused', 'Missed');

    CREATE TABLE children.dose_addenda (
      id uuid PRIMARY KEY,
      dose_id uuid NOT NULL REFERENCES children.doses,
      author_name text NOT NULL,
      text text NOT NULL,
      was jsonb,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON children.dose_addenda (dose_id);
    CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON children.dose_addenda
    FOR EACH ROW EXECUTE FUNCTION shared.refuse_change();

    CREATE TABLE children.medication_counts (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      order_id uuid,
      medication text NOT NULL,
      strength text,
      date date NOT NULL,
      time text NOT NULL,
      at timestamptz,
      kind text NOT NULL,
      quantity numeric(12, 2) NOT NULL CONSTRAINT medication_counts_quantity_check CHECK (quantity BETWEEN 0 AND 10000),
      note text,
      provider_id uuid,
      user_id uuid,
      counted_by text,
      void_reason text,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.dose_signatures (
      child_id uuid REFERENCES children.children,
      month text,
      user_id uuid,
      digest text,
      provider_id uuid NOT NULL,
      name text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (child_id, month, user_id, digest)
    );

    CREATE TABLE children.dose_reminders (
      user_id uuid PRIMARY KEY,
      provider_id uuid NOT NULL
    );
    CREATE INDEX ON children.dose_reminders (provider_id);

    CREATE TABLE children.dose_alerts (
      key text PRIMARY KEY,
      created_at timestamptz NOT NULL DEFAULT now()
    );
  `;
}
