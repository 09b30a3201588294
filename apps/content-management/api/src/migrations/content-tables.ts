import { SqlMigration } from '@hearth/server/database';

export class ContentTables extends SqlMigration {
  readonly name = 'ContentTables1798156810000';
  protected readonly sql = `
    CREATE SCHEMA content_management;

    CREATE TABLE content_management.items (
      id uuid PRIMARY KEY,
      kind text NOT NULL,
      number serial,
      version integer NOT NULL,
      live_version integer,
      created_at timestamptz NOT NULL DEFAULT now(),
      CONSTRAINT items_live_version_check CHECK (live_version <= version)
    );
    CREATE INDEX ON content_management.items (kind);

    CREATE TABLE content_management.versions (
      id uuid PRIMARY KEY,
      item_id uuid NOT NULL REFERENCES content_management.items ON DELETE CASCADE,
      version integer NOT NULL,
      fields jsonb NOT NULL,
      title text NOT NULL,
      words text NOT NULL,
      category text,
      featured boolean NOT NULL DEFAULT false,
      date date,
      last_date date,
      starts_at timestamptz,
      ends_at timestamptz,
      for_visitors boolean NOT NULL,
      for_users boolean NOT NULL DEFAULT true,
      states text[] NOT NULL DEFAULT '{}',
      home_types text[] NOT NULL DEFAULT '{}',
      begin_date date,
      end_date date,
      published boolean NOT NULL,
      author_name text NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now(),
      UNIQUE (item_id, version),
      CONSTRAINT versions_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE content_management.version_files (
      version_id uuid REFERENCES content_management.versions ON DELETE CASCADE,
      file_id uuid REFERENCES shared.files,
      PRIMARY KEY (version_id, file_id)
    );
    CREATE INDEX ON content_management.version_files (file_id);

    CREATE TABLE content_management.positions (
      item_id uuid REFERENCES content_management.items ON DELETE CASCADE,
      state text,
      position integer NOT NULL,
      PRIMARY KEY (item_id, state)
    );

    CREATE TABLE content_management.bookmarks (
      course_id uuid REFERENCES content_management.items ON DELETE CASCADE,
      member_id uuid,
      provider_id uuid NOT NULL,
      step integer NOT NULL,
      PRIMARY KEY (course_id, member_id)
    );
    CREATE INDEX ON content_management.bookmarks (provider_id);

    CREATE TABLE content_management.attempts (
      id uuid PRIMARY KEY,
      course_id uuid REFERENCES content_management.items ON DELETE SET NULL,
      version integer NOT NULL,
      provider_id uuid NOT NULL,
      member_id uuid NOT NULL,
      member_name text NOT NULL,
      title text NOT NULL,
      credits numeric(4,2) NOT NULL,
      pass_percent integer NOT NULL,
      marks jsonb NOT NULL,
      passed boolean NOT NULL,
      pass_id uuid,
      pdf_id uuid,
      date date NOT NULL,
      created_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE INDEX ON content_management.attempts (provider_id);
    CREATE INDEX ON content_management.attempts (course_id);

    CREATE VIEW content_management.published_passes AS
    SELECT id, provider_id, member_id, title, credits, date, pdf_id, created_at
    FROM content_management.attempts WHERE pass_id = id;

    INSERT INTO shared.lookup_entries (list, value, position)
    SELECT list, entry.value, entry.position
    FROM (VALUES
      ('announcementTypes', ARRAY['News', 'Training', 'Policy', 'Support for families', 'Recruitment']),
      ('linkCategories', ARRAY['Getting started', 'Health', 'School', 'Support for families']),
      ('newsletterTypes', ARRAY['Foster families', 'Kinship families', 'Agency news'])
    ) AS lists (list, entries), unnest(entries) WITH ORDINALITY AS entry (value, position);
  `;
}
