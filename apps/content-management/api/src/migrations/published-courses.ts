import { SqlMigration } from '@hearth/server/database';

export class PublishedCourses extends SqlMigration {
  readonly name = 'PublishedCourses1798721745000';
  protected readonly sql = `
    CREATE VIEW content_management.published_courses AS
    SELECT item.id, v.title FROM content_management.items item
    JOIN content_management.versions v ON v.item_id = item.id AND v.version = coalesce(item.live_version, item.version)
    WHERE item.kind = 'courses';
  `;
}
