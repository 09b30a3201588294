import { SqlMigration } from '@hearth/server/database';

/** The wordings are dropped later, once the views no longer read them. */
export class HomeEntryIds extends SqlMigration {
  readonly name = 'HomeEntryIds1798560001000';
  protected readonly sql = `
    CALL pg_temp.refer_by_id('provider_records.providers', 'type', 'providerTypes');
    CALL pg_temp.refer_by_id('provider_records.providers', 'training_type', 'trainingPrograms');
    CALL pg_temp.refer_by_id('provider_records.documents', 'type', 'documentTypes');
    CALL pg_temp.refer_by_id('provider_records.training', 'type', 'trainingTypes');
    CALL pg_temp.refer_by_id('provider_records.levels_of_care', 'level', 'levelsOfCare');
    CALL pg_temp.refer_by_id('provider_records.licenses', 'type', 'licenseTypes');
    CALL pg_temp.refer_by_id('provider_records.conditions', 'condition', 'conditions');
    CALL pg_temp.refer_by_id('provider_records.preferences', 'race', 'races');
  `;
}
