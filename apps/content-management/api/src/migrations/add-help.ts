import { plainText } from '@hearth/contracts';
import type { QueryRunner } from 'typeorm';

type Section = Record<'category' | 'title' | 'text' | 'titleInSpanish' | 'textInSpanish', string>;

/** Publishes a section of the help page. Migrations call it, so it never changes. */
export async function addHelp(runner: QueryRunner, fields: Section): Promise<void> {
  const { title, text, titleInSpanish, textInSpanish, category } = fields;
  const words = [title, plainText(text), titleInSpanish, plainText(textInSpanish)].join('\n');
  await runner.query(
    `WITH item AS (
       INSERT INTO content_management.items (id, kind, version, live_version)
       VALUES (gen_random_uuid(), 'help', 1, 1) RETURNING id
     )
     INSERT INTO content_management.versions
       (id, item_id, version, fields, title, words, category, for_visitors, published, author_name)
     SELECT gen_random_uuid(), id, 1, $1, $2, $3, $4, false, true, 'Hearth' FROM item`,
    [fields, title, words, category],
  );
}
