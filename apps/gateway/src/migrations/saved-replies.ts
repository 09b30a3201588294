import { SqlMigration } from '@hearth/server/database';

export class SavedReplies extends SqlMigration {
  readonly name = 'SavedReplies1798683100001';
  protected readonly sql = `
    CREATE TABLE gateway.saved_replies (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      author_id uuid NOT NULL REFERENCES gateway.users,
      title text NOT NULL,
      text text NOT NULL,
      shared boolean NOT NULL
    );
    CREATE INDEX ON gateway.saved_replies (author_id);
  `;
}
