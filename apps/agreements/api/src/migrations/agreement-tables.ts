import { SqlMigration } from '@hearth/server/database';

export class AgreementTables extends SqlMigration {
  readonly name = 'AgreementTables1798156808000';
  protected readonly sql = `
    CREATE SCHEMA agreements;

    CREATE TABLE agreements.template_versions (
      id uuid NOT NULL,
      version integer NOT NULL,
      name text NOT NULL,
      text text NOT NULL,
      state text,
      retired boolean NOT NULL,
      by_name text NOT NULL,
      saved_at timestamptz NOT NULL DEFAULT now(),
      PRIMARY KEY (id, version)
    );

    CREATE TABLE agreements.agreements (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY (START WITH 3001) NOT NULL,
      provider_id uuid NOT NULL,
      child_id uuid NOT NULL,
      placement_id uuid NOT NULL,
      home_name text NOT NULL,
      child_name text NOT NULL,
      admissions_staff text NOT NULL,
      time_zone text NOT NULL,
      start_date date NOT NULL,
      rate integer,
      template_id uuid NOT NULL,
      template_version integer NOT NULL,
      text text NOT NULL,
      text_sha256 text NOT NULL,
      status text NOT NULL,
      moved_at timestamptz NOT NULL DEFAULT now(),
      wants_paper boolean NOT NULL DEFAULT false,
      paper_id uuid REFERENCES shared.files,
      paper_sha256 text,
      sealed_id uuid REFERENCES shared.files,
      sealed_sha256 text UNIQUE,
      FOREIGN KEY (template_id, template_version) REFERENCES agreements.template_versions
    );
    CREATE INDEX ON agreements.agreements (provider_id);
    CREATE INDEX ON agreements.agreements (placement_id, number);
    CREATE INDEX ON agreements.agreements (status) WHERE status <> 'completed';
    CREATE UNIQUE INDEX agreements_one_open_idx ON agreements.agreements (placement_id)
      WHERE status IN ('issued', 'signed');

    CREATE TABLE agreements.steps (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY NOT NULL,
      agreement_id uuid NOT NULL REFERENCES agreements.agreements,
      kind text NOT NULL,
      by_id uuid,
      by_name text NOT NULL,
      ip text,
      identified text NOT NULL,
      signer_name text,
      signed_on date,
      comment text,
      at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON agreements.steps (agreement_id);
    CREATE UNIQUE INDEX steps_one_view_idx ON agreements.steps (agreement_id, by_id) WHERE kind = 'view';

    CREATE TABLE agreements.old_agreements (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      child text NOT NULL,
      begin_date date NOT NULL,
      end_date date CONSTRAINT old_agreements_end_date_check CHECK (end_date >= begin_date),
      rate integer,
      file_id uuid REFERENCES shared.files,
      provider_id uuid NOT NULL,
      external_id text,
      UNIQUE (provider_id, external_id)
    );

    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON agreements.template_versions
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON agreements.steps
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
    CREATE TRIGGER frozen_at_issue
      BEFORE DELETE OR TRUNCATE OR UPDATE OF provider_id, child_id, placement_id, home_name, child_name,
        admissions_staff, time_zone, start_date, rate, template_id, template_version, text, text_sha256
      ON agreements.agreements FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
    CREATE TRIGGER frozen_once_sealed BEFORE UPDATE ON agreements.agreements
      FOR EACH ROW WHEN (OLD.sealed_id IS NOT NULL) EXECUTE FUNCTION shared.refuse_change();
  `;
}
