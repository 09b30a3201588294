import { SqlMigration } from '@hearth/server/database';

export class PublishedDesigns extends SqlMigration {
  readonly name = 'PublishedDesigns1798721304000';
  protected readonly sql = `
    CREATE VIEW forms.published_designs AS
    SELECT d.id, shown #>> '{title,en}' AS title, shown ->> 'about' AS about, shown ->> 'filledBy' AS filled_by,
      d.published_id IS NOT NULL AS published, d.retired
    FROM forms.designs d LEFT JOIN forms.definitions latest ON latest.id = d.published_id, coalesce(latest.definition, d.draft) shown;
  `;
}
