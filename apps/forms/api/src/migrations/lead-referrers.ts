import { SqlMigration } from '@hearth/server/database';

/** The home that referred a lead is taken from the lead's first entry in the audit trail. */
export class LeadReferrers extends SqlMigration {
  readonly name = 'LeadReferrers1798660000000';

  protected readonly sql = `
    ALTER TABLE forms.leads ADD referrer_id uuid;
    UPDATE forms.leads SET referrer_id = entry.provider_id FROM shared.audit entry
    WHERE entry.subject_id = leads.id AND entry.action = 'lead.create' AND entry.provider_id IS NOT NULL;
  `;
}
