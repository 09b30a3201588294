import { SqlMigration } from '../sql-migration';

export class MailDeliveries extends SqlMigration {
  readonly name = 'MailDeliveries1798563001000';
  protected readonly sql = `
    ALTER TABLE shared.outbox ADD about uuid, ADD sender_id uuid;
    CREATE INDEX ON shared.outbox (about) WHERE about IS NOT NULL;

    CREATE TABLE shared.mail_server (
      id boolean PRIMARY KEY,
      present boolean NOT NULL,
      CONSTRAINT mail_server_id_check CHECK (id)
    );
  `;
}
