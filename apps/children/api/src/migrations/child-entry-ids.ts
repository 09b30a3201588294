import { SqlMigration } from '@hearth/server/database';

export class ChildEntryIds extends SqlMigration {
  readonly name = 'ChildEntryIds1798560002000';
  protected readonly sql = `
    CALL pg_temp.refer_by_id('children.children', 'level_of_care', 'levelsOfCare');
    CALL pg_temp.refer_by_id('children.children', 'race', 'races');
    CALL pg_temp.refer_by_id('children.placements', 'level_of_care', 'levelsOfCare');
    CALL pg_temp.refer_by_id('children.child_conditions', 'condition', 'conditions');
    CALL pg_temp.refer_by_id('children.child_documents', 'type', 'childDocumentTypes');

    ALTER TABLE children.children DROP level_of_care, ADD CONSTRAINT children_race_check CHECK (num_nonnulls(race, race_id) <= 1);
    ALTER TABLE children.placements DROP level_of_care;
    ALTER TABLE children.child_conditions ADD CONSTRAINT child_conditions_condition_check CHECK (num_nonnulls(condition, condition_id) = 1);
    ALTER TABLE children.child_documents DROP type, ALTER type_id SET NOT NULL;
  `;
}
