import { SqlMigration } from '@hearth/server/database';

export class PublishedAssessments extends SqlMigration {
  readonly name = 'PublishedAssessments1798694415000';
  protected readonly sql = `
    CREATE VIEW forms.published_assessments AS
    SELECT f.provider_id, f.child_id, f.created_at AS filed_at,
      a.special_conditions AS allergies_or_limits, a.special_diets, a.physical_complaints AS remarks, a.other_calming,
      ARRAY(
        SELECT coalesce(e.value, ticked) FROM unnest(a.calming) WITH ORDINALITY AS chosen (ticked, place)
        LEFT JOIN shared.lookup_entries e ON e.id = shared.entry_id('calming', ticked)
        ORDER BY place
      ) AS calming
    FROM forms.forms f JOIN forms.assessments a USING (id)
    WHERE f.kind = 'assessments'
    UNION ALL
    SELECT f.provider_id, f.child_id, n.created_at, NULL, NULL, n.text, NULL, '{}'
    FROM forms.forms f JOIN forms.notes n ON n.form_id = f.id
    WHERE f.kind = 'assessments' AND NOT n.is_review;
  `;
}
