import { SqlMigration } from '@hearth/server/database';

export class ContentEntryIds extends SqlMigration {
  readonly name = 'ContentEntryIds1798560003000';
  protected readonly sql = `
    ALTER TABLE content_management.versions ADD category_id uuid REFERENCES shared.lookup_entries;
    UPDATE content_management.versions v
    SET category = NULL, category_id = shared.entry_id(list, category),
      fields = fields || jsonb_build_object('category', shared.entry_id(list, category))
    FROM content_management.items item
    JOIN (VALUES ('announcements', 'announcementTypes'), ('links', 'linkCategories'), ('newsletters', 'newsletterTypes')) lists (kind, list) USING (kind)
    WHERE item.id = v.item_id AND category IS NOT NULL;

    UPDATE content_management.versions SET home_types = ARRAY(
      SELECT shared.entry_id('providerTypes', wording) FROM unnest(home_types) WITH ORDINALITY chosen (wording, place)
      GROUP BY 1 ORDER BY min(place)
    ) WHERE home_types <> '{}';
    UPDATE content_management.versions SET fields = fields || jsonb_build_object('homeTypes', home_types) WHERE home_types <> '{}';
    ALTER TABLE content_management.versions
      ALTER home_types DROP DEFAULT, ALTER home_types TYPE uuid[] USING home_types::uuid[], ALTER home_types SET DEFAULT '{}';
  `;
}
