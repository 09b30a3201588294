import { SqlMigration } from '../sql-migration';

export class FileBounds extends SqlMigration {
  readonly name = 'FileBounds1798578200000';
  protected readonly sql = `
    ALTER TABLE shared.file_trash ADD writing boolean NOT NULL DEFAULT false;
    ALTER TABLE shared.files ADD unattached boolean NOT NULL DEFAULT false;
    CREATE INDEX files_uploaded_by_idx ON shared.files (uploaded_by) WHERE unattached;
    CREATE TABLE shared.pdf_downloads (
      id uuid PRIMARY KEY,
      digest text NOT NULL,
      wanted_until timestamptz NOT NULL,
      too_heavy boolean NOT NULL DEFAULT false,
      created_at timestamptz NOT NULL DEFAULT now()
    );`;
}
