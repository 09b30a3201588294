import { SqlMigration } from '@hearth/server/database';

/** The texts that a new portal starts with fit any agency. In a portal that is in use, they are the agency's. */
export class NeutralTexts extends SqlMigration {
  readonly name = 'NeutralTexts1798708000003';
  protected readonly sql = `
    DO $$ DECLARE change record; BEGIN
      FOR change IN SELECT * FROM (VALUES
        ('Power of You: referring a family', 'Referring a family'),
        ('Power of You: recomendar a una familia', 'Recomendar a una familia'),
        ('Kansas, Nebraska and Oklahoma', 'Near you'),
        ('Kansas, Nebraska y Oklahoma', 'Cerca de usted'),
        ('We work with families in these three states. Each has', 'Each state has'),
        ('Trabajamos con familias de estos tres estados. Cada uno tiene', 'Cada estado tiene')
      ) AS changes (was, becomes) WHERE (SELECT demo IS NULL FROM shared.agency_settings) LOOP
        UPDATE content_management.versions SET
          fields = replace(fields::text, change.was, change.becomes)::jsonb,
          title = replace(title, change.was, change.becomes),
          words = replace(words, change.was, change.becomes)
        WHERE strpos(words, change.was) > 0;
      END LOOP;
    END $$;
  `;
}
