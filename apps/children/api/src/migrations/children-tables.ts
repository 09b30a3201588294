import { SqlMigration } from '@hearth/server/database';

export class ChildrenTables extends SqlMigration {
  readonly name = 'ChildrenTables1798156804000';
  protected readonly sql = `
    CREATE SCHEMA children;
    -- Lets an exclusion constraint compare ids without the btree_gist extension.
    CREATE TYPE children.id_range AS RANGE (subtype = uuid);

    CREATE TABLE children.children (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      number text NOT NULL,
      name text NOT NULL,
      birth_date date NOT NULL,
      gender text,
      race text,
      state text,
      county text,
      level_of_care text,
      case_manager text,
      office_phone text,
      office_address text,
      insurer text,
      case_number text,
      seeks_adoption boolean NOT NULL DEFAULT false,
      end_date date,
      CONSTRAINT children_end_date_check CHECK (end_date >= birth_date)
    );
    CREATE UNIQUE INDEX children_number_key ON children.children (lower(ltrim(number, '0')));

    CREATE TABLE children.placements (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      kind text NOT NULL,
      provider_id uuid,
      place_name text,
      place_type text,
      level_of_care text,
      rate integer,
      begin_date date NOT NULL,
      end_date date,
      reason_for_move text,
      behaviors text,
      override_reason text,
      mistaken boolean NOT NULL DEFAULT false,
      closed boolean NOT NULL DEFAULT false,
      CONSTRAINT placements_end_date_check CHECK (end_date >= begin_date),
      CONSTRAINT placements_one_home_excl EXCLUDE USING gist (
        children.id_range(child_id, child_id, '[]') WITH &&, daterange(begin_date, end_date) WITH &&
      ) WHERE (kind = 'Primary' AND NOT mistaken) DEFERRABLE INITIALLY IMMEDIATE,
      UNIQUE (child_id, external_id)
    );
    CREATE INDEX ON children.placements (provider_id);

    CREATE TABLE children.child_conditions (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      condition text NOT NULL,
      begin_date date,
      notification_date date,
      last_occurrence date,
      end_date date,
      explanation text,
      CONSTRAINT child_conditions_end_date_check CHECK (end_date >= begin_date),
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.strengths (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      strength text NOT NULL,
      source text,
      explanation text,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.case_team (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      role text NOT NULL,
      phone text,
      email text,
      begin_date date,
      end_date date,
      CONSTRAINT case_team_end_date_check CHECK (end_date >= begin_date),
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.court_dates (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      date date NOT NULL,
      time text,
      location text,
      hearing text,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.daycare (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      begin_date date,
      end_date date,
      date_ranges text,
      frequency text,
      rate integer,
      notes text,
      CONSTRAINT daycare_end_date_check CHECK (end_date >= begin_date),
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.medications (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      medication text NOT NULL,
      dosage text,
      frequency text,
      prescribed_for text,
      prescribed_by text,
      source text,
      frequency_notes text,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.preventative_measures (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      measure text NOT NULL,
      begin_date date,
      end_date date,
      notes text,
      CONSTRAINT preventative_measures_end_date_check CHECK (end_date >= begin_date),
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.flowchart (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      date_entered date NOT NULL,
      description text,
      file_id uuid REFERENCES shared.files,
      former_file text,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.placement_referrals (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      date_entered date NOT NULL,
      description text,
      file_id uuid REFERENCES shared.files,
      former_file text,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.child_documents (
      id uuid PRIMARY KEY,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      type text NOT NULL,
      date_entered date NOT NULL,
      description text,
      file_id uuid REFERENCES shared.files,
      former_file text,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.team_messages (
      id uuid PRIMARY KEY,
      number integer GENERATED ALWAYS AS IDENTITY (START WITH 1001) NOT NULL,
      member_id uuid NOT NULL,
      author_id uuid NOT NULL,
      text text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );

    -- What a family calls a waiting child. It is salted, since a former home knows the child's id.
    DO $$ BEGIN EXECUTE format(
      'CREATE FUNCTION children.waiting_reference(uuid) RETURNS text LANGUAGE sql IMMUTABLE
       RETURN ''W-'' || upper(left(md5($1::text || %L), 6))', gen_random_uuid()
    ); END $$;

    CREATE VIEW children.published_children AS SELECT id, number, name, birth_date FROM children.children;

    -- A row says that a child was ever in a home, its dates say on which days, and "current" says
    -- whether the home may see the child now: from when the stay is entered until it ends.
    CREATE VIEW children.published_stays AS
    SELECT p.id, p.version, p.child_id, p.provider_id, p.kind, p.begin_date, p.end_date, p.rate,
      coalesce(home.name, p.place_name) AS place,
      coalesce(p.end_date + (p.kind = 'Respite' AND NOT p.closed)::int
        > coalesce(home.today, (now() AT TIME ZONE 'America/Chicago')::date), true) AS current
    FROM children.placements p
    LEFT JOIN provider_records.published_homes home ON home.id = p.provider_id
    WHERE NOT p.mistaken;
  `;
}
