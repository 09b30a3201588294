import { SqlMigration } from '@hearth/server/database';

export class CareTables extends SqlMigration {
  readonly name = 'CareTables1798694414135';
  protected readonly sql = `
    ALTER TABLE children.children
      ADD medicaid_number text,
      ADD doctor text,
      ADD doctor_phone text,
      ADD dentist text,
      ADD dentist_phone text,
      ADD school text,
      ADD school_phone text,
      ADD iep text,
      ADD tribe text,
      ADD permanency_goal text;

    CREATE TABLE children.allergies (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      allergen text NOT NULL,
      reaction text,
      response text,
      noted_on date,
      end_date date,
      UNIQUE (child_id, external_id)
    );

    CREATE TABLE children.child_contacts (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      name text NOT NULL,
      relationship text,
      contact text NOT NULL,
      phone text,
      terms text,
      begin_date date,
      end_date date,
      UNIQUE (child_id, external_id),
      CONSTRAINT child_contacts_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE children.child_photos (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      child_id uuid NOT NULL REFERENCES children.children,
      external_id text,
      taken_on date NOT NULL,
      file_id uuid REFERENCES shared.files,
      end_date date,
      UNIQUE (child_id, external_id)
    );
  `;
}
