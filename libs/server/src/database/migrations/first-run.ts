import { SqlMigration } from '../sql-migration';

/** A portal that is in use keeps its words. One that has never been used belongs to no agency yet. */
export class FirstRun extends SqlMigration {
  readonly name = 'FirstRun1798708000002';
  protected readonly sql = `
    ALTER TABLE shared.agency_settings
      ADD color text, ADD referral_program text, ADD state_agency text, ADD guide_step text;
    UPDATE shared.agency_settings SET referral_program = 'Power of You', state_agency = 'DCF' WHERE demo IS NOT NULL;

    DO $$ BEGIN IF (SELECT demo IS NULL FROM shared.agency_settings) THEN
      UPDATE shared.agency_settings SET name = 'Hearth', phone = '', emergency_phone = '', guide_step = 'agency';
      UPDATE shared.state_rules SET served = false;
      DELETE FROM shared.lookup_entries WHERE list = 'placingAgencies' AND NOT fixed;
      UPDATE shared.lookup_entries SET value = 'State forms' WHERE api_name = 'DCF_FORM';
      UPDATE shared.lookup_entries SET value = 'Agency forms' WHERE api_name = 'SFM_FORM';
    END IF; END $$;
  `;
}
