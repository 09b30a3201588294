import { SqlMigration } from '../sql-migration';

export class SharedTables extends SqlMigration {
  readonly name = 'SharedTables1798156800000';
  protected readonly sql = `
    CREATE SCHEMA shared;

    CREATE TABLE shared.agency_settings (
      id integer PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      demo boolean,
      name text NOT NULL,
      phone text NOT NULL,
      emergency_phone text NOT NULL,
      logo_id uuid,
      inbox text,
      recruitment_inbox text,
      mail_domains text[] NOT NULL,
      min_password_length integer NOT NULL,
      paper_size text NOT NULL DEFAULT 'A4',
      staff_two_step boolean NOT NULL DEFAULT false,
      CONSTRAINT agency_settings_one_row CHECK (id = 1)
    );

    CREATE TABLE shared.lookup_entries (
      list text NOT NULL,
      value text NOT NULL,
      "group" text,
      position integer NOT NULL,
      retired boolean NOT NULL DEFAULT false,
      fixed boolean NOT NULL DEFAULT false,
      code integer,
      PRIMARY KEY (list, value)
    );

    CREATE TABLE shared.state_rules (
      state text PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      training_hours integer NOT NULL,
      instructor_led_hours integer NOT NULL,
      abuse_hotline text NOT NULL,
      max_foster_children integer,
      max_children integer,
      max_under18_months integer,
      max_under_six integer,
      one_parent_max_children integer,
      one_parent_max_under_six integer
    );

    CREATE TABLE shared.audit (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      at timestamptz NOT NULL DEFAULT now(),
      actor_id uuid,
      ip text,
      action text NOT NULL,
      provider_id uuid,
      child_id uuid,
      section text,
      subject_id uuid,
      details jsonb
    );
    CREATE INDEX ON shared.audit (provider_id, at);
    CREATE INDEX ON shared.audit (actor_id, at);
    CREATE INDEX ON shared.audit (child_id, at) WHERE child_id IS NOT NULL;
    CREATE INDEX ON shared.audit (subject_id);
    CREATE INDEX ON shared.audit (at);

    CREATE TABLE shared.throttles (
      key varchar(255) PRIMARY KEY,
      points integer NOT NULL DEFAULT 0,
      expire bigint
    );

    CREATE TABLE shared.files (
      id uuid PRIMARY KEY,
      provider_id uuid,
      child_id uuid,
      uploaded_by uuid,
      name text NOT NULL,
      content_type text NOT NULL,
      size integer NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );

    CREATE TABLE shared.outbox (
      id uuid PRIMARY KEY,
      queue text NOT NULL,
      payload jsonb NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      due_at timestamptz NOT NULL DEFAULT now(),
      failures integer NOT NULL DEFAULT 0,
      last_error text,
      done_at timestamptz
    );
    CREATE INDEX ON shared.outbox (due_at) WHERE done_at IS NULL;

    CREATE TABLE shared.requests (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY (START WITH 1001) NOT NULL UNIQUE,
      service text NOT NULL,
      provider_id uuid NOT NULL,
      child_id uuid,
      kind text NOT NULL,
      section text,
      row_id uuid,
      row_heading text,
      proposal jsonb,
      status text NOT NULL DEFAULT 'open',
      unread_since timestamptz,
      created_by uuid NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT requests_kind_check CHECK ((kind = 'message') = (section IS NULL)),
      CONSTRAINT requests_status_check CHECK (status IN ('open', 'done', 'declined'))
    );
    CREATE INDEX ON shared.requests (created_at) WHERE status = 'open';
    CREATE INDEX ON shared.requests (provider_id, status);

    CREATE TABLE shared.request_messages (
      id uuid PRIMARY KEY,
      request_id uuid NOT NULL REFERENCES shared.requests,
      author_id uuid NOT NULL,
      author_name text NOT NULL,
      from_staff boolean NOT NULL,
      text text NOT NULL,
      outcome text,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON shared.request_messages (request_id);

    CREATE TABLE shared.request_attachments (
      message_id uuid NOT NULL REFERENCES shared.request_messages,
      file_id uuid NOT NULL REFERENCES shared.files,
      PRIMARY KEY (message_id, file_id)
    );

    -- Without accents, punctuation or capitals, so that "obrien" finds O'Brien and "nguyen" Nguyễn.
    CREATE FUNCTION shared.plain(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(translate(
      regexp_replace(normalize($1, NFD), '[\\u0300-\\u036f''’.,&-]', '', 'g'), 'ĐđŁłØø', 'DdLlOo'
    ));

    CREATE FUNCTION shared.refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN RAISE EXCEPTION '% is append-only', TG_TABLE_NAME; END
    $$;
    CREATE TRIGGER audit_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON shared.audit
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();
  `;
}
