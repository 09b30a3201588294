import { SqlMigration } from '@hearth/server/database';

export class UserChoices extends SqlMigration {
  readonly name = 'UserChoices1798156900000';
  protected readonly sql = `
    ALTER TABLE gateway.users
      ADD language text,
      ADD unwanted_mail text[] NOT NULL DEFAULT '{}';

    CREATE VIEW gateway.published_mail_choices AS SELECT email, language, unwanted_mail FROM gateway.users;
  `;
}
