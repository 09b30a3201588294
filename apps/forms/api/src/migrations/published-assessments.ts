import { SqlMigration } from '@hearth/server/database';

export class PublishedAssessments extends SqlMigration {
  readonly name = 'PublishedAssessments1798694415000';
  protected readonly sql = `
    CREATE VIEW forms.published_assessments AS
    SELECT f.provider_id, f.child_id, f.created_at AS filed_at,
      a.special_conditions AS allergies_or_limits, a.special_diets, a.other_calming,
      ARRAY(
        SELECT coalesce(e.value, ticked) FROM unnest(a.calming) WITH ORDINALITY AS chosen (ticked, place)
        LEFT JOIN shared.lookup_entries e ON e.id = shared.entry_id('calming', ticked)
        ORDER BY place
      ) AS calming
    FROM forms.forms f JOIN forms.assessments a USING (id)
    WHERE f.kind = 'assessments';
  `;
}
