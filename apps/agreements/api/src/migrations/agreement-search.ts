import { SqlMigration } from '@hearth/server/database';

export class AgreementSearch extends SqlMigration {
  readonly name = 'AgreementSearch1798733135227';
  protected readonly sql = `
    CREATE INDEX ON agreements.agreements (number);
  `;
}
