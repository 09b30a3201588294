import { SqlMigration } from '../sql-migration';

export class SealCertificateTable extends SqlMigration {
  readonly name = 'SealCertificateTable1798156807500';
  protected readonly sql = `
    CREATE TABLE shared.seal_certificate (
      id boolean PRIMARY KEY CONSTRAINT seal_certificate_id_check CHECK (id),
      encrypted text NOT NULL
    );
  `;
}
