import { SqlMigration } from '@hearth/server/database';

export class FormCategoryIds extends SqlMigration {
  readonly name = 'FormCategoryIds1798708000001';
  protected readonly sql = `
    UPDATE content_management.versions v
    SET category = NULL, category_id = entry.id, fields = fields || jsonb_build_object('category', entry.id),
      words = regexp_replace(words, '(?n)^' || entry.value || '$', '')
    FROM content_management.items item, shared.lookup_entries entry
    WHERE item.id = v.item_id AND item.kind = 'forms' AND entry.list = 'formCategories' AND entry.api_name = v.category;
  `;
}
