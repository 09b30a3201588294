import { SqlMigration } from '@hearth/server/database';

export class PhotosAndReviews extends SqlMigration {
  readonly name = 'PhotosAndReviews1798562003000';

  protected readonly sql = `
    ALTER TABLE forms.incidents ADD photo_ids uuid[] NOT NULL DEFAULT '{}';
    ALTER TABLE forms.incidents ALTER photo_ids DROP DEFAULT;
    ALTER TABLE forms.notes ADD photo_ids uuid[] NOT NULL DEFAULT '{}';

    ALTER TABLE forms.drafts ADD photo_ids uuid[] NOT NULL DEFAULT '{}';
    UPDATE forms.drafts draft SET photo_ids = ARRAY(
      SELECT DISTINCT file.id
      FROM regexp_matches(typed, '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', 'g') named
      JOIN shared.files file ON file.id = named[1]::uuid
      WHERE file.provider_id = draft.provider_id AND file.child_id IS NULL AND content_type = 'image/jpeg'
    ) WHERE kind = 'assessments';

    DROP INDEX forms.notes_form_id_idx;
    CREATE INDEX notes_reviews_idx ON forms.notes (form_id, created_at) WHERE is_review;
    CREATE INDEX notes_addenda_idx ON forms.notes (form_id, created_at) WHERE NOT is_review;
  `;
}
