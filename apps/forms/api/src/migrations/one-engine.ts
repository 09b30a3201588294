import { SqlMigration } from '@hearth/server/database';

/** Each kind's answers move into its form, under the names that the API has for them. */
export class OneEngine extends SqlMigration {
  readonly name = 'OneEngine1798708200500';
  protected readonly sql = `
    ALTER TABLE forms.forms
      ADD design_id uuid,
      ADD definition_id uuid REFERENCES forms.definitions,
      ADD version integer NOT NULL DEFAULT 1,
      ADD answers jsonb NOT NULL DEFAULT '{}',
      ADD staff_only boolean NOT NULL DEFAULT false,
      ADD member_id uuid,
      ALTER child_id DROP NOT NULL,
      DISABLE TRIGGER frozen;
    DROP INDEX forms.forms_provider_id_id_idx;

    UPDATE forms.forms SET answers = (
      SELECT jsonb_object_agg(left(key, 1) || substr(replace(initcap(key), '_', ''), 2), value)
      FROM jsonb_each(kept.columns - 'id')
    )
    FROM (
      SELECT id, to_jsonb(one) FROM forms.incidents one
      UNION ALL SELECT id, to_jsonb(one) FROM forms.assessments one
      UNION ALL SELECT id, to_jsonb(one) FROM forms.daily_logs one
    ) AS kept (id, columns)
    WHERE kept.id = forms.id;

    ALTER TABLE forms.forms ALTER version DROP DEFAULT, ALTER answers DROP DEFAULT, ENABLE TRIGGER frozen;
    CREATE INDEX forms_urgent_idx ON forms.forms (provider_id, id) WHERE review_at IS NOT NULL AND design_id IS NULL;
    CREATE INDEX forms_reviewed_idx ON forms.forms (provider_id, id) WHERE review_at IS NOT NULL AND design_id IS NOT NULL;
    CREATE INDEX ON forms.forms (design_id, provider_id, date) WHERE design_id IS NOT NULL;

    CREATE OR REPLACE VIEW forms.published_assessments AS
    SELECT provider_id, child_id, created_at AS filed_at,
      answers ->> 'specialConditions' AS allergies_or_limits, answers ->> 'specialDiets' AS special_diets,
      answers ->> 'physicalComplaints' AS remarks, answers ->> 'otherCalming' AS other_calming,
      ARRAY(
        SELECT coalesce(e.value, ticked)
        FROM jsonb_array_elements_text(answers -> 'calming') WITH ORDINALITY AS chosen (ticked, place)
        LEFT JOIN shared.lookup_entries e ON e.id = shared.entry_id('calming', ticked)
        ORDER BY place
      ) AS calming
    FROM forms.forms WHERE kind = 'assessments'
    UNION ALL
    SELECT f.provider_id, f.child_id, n.created_at, NULL, NULL, n.text, NULL, '{}'
    FROM forms.forms f JOIN forms.notes n ON n.form_id = f.id
    WHERE f.kind = 'assessments' AND NOT n.is_review;

    DROP TABLE forms.incidents, forms.assessments, forms.daily_logs;

    ALTER TABLE forms.drafts
      ADD definition_id uuid REFERENCES forms.definitions,
      ADD staff_only boolean NOT NULL DEFAULT false,
      ADD member_id uuid;

    ALTER TABLE forms.notes ADD revision_id uuid, ADD answers jsonb, ADD blocks jsonb NOT NULL DEFAULT '[]';
    CREATE INDEX ON forms.notes (revision_id) WHERE revision_id IS NOT NULL;
  `;
}
