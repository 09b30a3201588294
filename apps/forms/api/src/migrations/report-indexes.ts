import { SqlMigration } from '@hearth/server/database';

export class ReportIndexes extends SqlMigration {
  readonly name = 'ReportIndexes1798753800001';
  protected readonly sql = `
    CREATE INDEX forms_incidents_idx ON forms.forms (created_at) WHERE kind = 'incidents';
    CREATE INDEX visits_children_idx ON forms.visits USING gin ((about || seen_alone || seen_with_others || not_seen))
      WITH (fastupdate = off);
  `;
}
