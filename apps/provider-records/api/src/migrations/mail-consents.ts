import { SqlMigration } from '@hearth/server/database';

/** The homes that have agreed to agency email. As on their own screen, any date means yes. */
export class MailConsents extends SqlMigration {
  readonly name = 'MailConsents1798156901000';
  protected readonly sql = `
    CREATE VIEW provider_records.published_mail_consents AS
    SELECT id AS provider_id FROM provider_records.providers WHERE email_consent_date IS NOT NULL;
  `;
}
