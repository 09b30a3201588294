import { SqlMigration } from '@hearth/server/database';

export class PaymentTables extends SqlMigration {
  readonly name = 'PaymentTables1798156807000';
  protected readonly sql = `
    CREATE SEQUENCE forms.lead_numbers START WITH 501;

    CREATE TABLE forms.mileage_rates (
      from_date date PRIMARY KEY,
      mills integer NOT NULL
    );

    CREATE TABLE forms.batches (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY (START WITH 101) NOT NULL,
      paid_on date,
      created_at timestamptz NOT NULL DEFAULT now()
    );

    CREATE TABLE forms.claims (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY (START WITH 2001) NOT NULL,
      version integer NOT NULL DEFAULT 1,
      provider_id uuid NOT NULL,
      status text NOT NULL,
      member_id uuid NOT NULL,
      member_name text NOT NULL,
      total integer NOT NULL,
      digest text NOT NULL,
      batch_id uuid REFERENCES forms.batches,
      moved_at timestamptz NOT NULL DEFAULT now(),
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT claims_batch_check CHECK (CASE status WHEN 'paid' THEN batch_id IS NOT NULL WHEN 'approved' THEN true ELSE batch_id IS NULL END)
    );
    CREATE INDEX ON forms.claims (provider_id);
    CREATE INDEX ON forms.claims (status);
    CREATE INDEX ON forms.claims (batch_id);

    CREATE TABLE forms.trips (
      claim_id uuid NOT NULL REFERENCES forms.claims,
      position integer NOT NULL,
      date date NOT NULL,
      child_ids uuid[] NOT NULL,
      children text NOT NULL,
      "from" text NOT NULL,
      "to" text NOT NULL,
      miles numeric(5,1) NOT NULL,
      round_trip boolean NOT NULL,
      purpose text NOT NULL,
      "authorization" text,
      claimed_on date NOT NULL,
      mills integer NOT NULL,
      amount integer NOT NULL,
      PRIMARY KEY (claim_id, position)
    );

    CREATE TABLE forms.claim_steps (
      id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      claim_id uuid NOT NULL REFERENCES forms.claims,
      status text NOT NULL,
      by_id uuid NOT NULL,
      by_name text NOT NULL,
      note text,
      at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON forms.claim_steps (claim_id);

    CREATE TABLE forms.statement_lines (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      payment_date date NOT NULL,
      due_date date,
      child text,
      service_type text NOT NULL,
      notes text,
      begin_date date,
      end_date date,
      units numeric(12,2),
      rate numeric(12,3),
      amount integer NOT NULL,
      CONSTRAINT statement_lines_end_date_check CHECK (end_date >= begin_date),
      CONSTRAINT statement_lines_units_check CHECK (units BETWEEN -100000 AND 100000),
      CONSTRAINT statement_lines_rate_check CHECK (rate BETWEEN -100000 AND 100000),
      UNIQUE (provider_id, external_id)
    );

    CREATE TABLE forms.leads (
      id uuid PRIMARY KEY,
      number integer NOT NULL,
      version integer NOT NULL DEFAULT 1,
      kind text NOT NULL,
      status text NOT NULL DEFAULT 'new',
      name text NOT NULL,
      sources text[] NOT NULL,
      answers jsonb NOT NULL,
      document jsonb NOT NULL,
      pdf_id uuid NOT NULL,
      challenge text UNIQUE,
      home_id uuid,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON forms.leads (status);

    CREATE TABLE forms.lead_notes (
      id uuid PRIMARY KEY,
      lead_id uuid NOT NULL REFERENCES forms.leads,
      status text NOT NULL,
      text text,
      author_name text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON forms.lead_notes (lead_id);

    -- The IRS business rates, a common default, for Contract Services to check.
    INSERT INTO forms.mileage_rates VALUES
      ('2023-01-01', 655), ('2024-01-01', 670), ('2025-01-01', 700), ('2026-01-01', 725), ('2026-07-01', 760);
  `;
}
