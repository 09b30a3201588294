import { randomUUID } from 'node:crypto';
import { HIPAA_COURSE, plainText } from '@hearth/contracts';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { firstHelp } from './first-help';
import { firstPages } from './first-pages';
import { hipaaCourse } from './hipaa-course';

interface Text {
  title: string;
  text: string;
  category?: string;
  isPublic?: boolean;
  modules?: Text[];
}

const wordsOf = ({ title, text, modules = [] }: Text): string =>
  [title, plainText(text), ...modules.map(wordsOf)].join('\n');

/** What a new portal starts with. From here on it is the agency's, to edit like anything else. */
export class FirstContent implements MigrationInterface {
  readonly name = 'FirstContent1798156811000';

  async up(runner: QueryRunner): Promise<void> {
    const publish = (kind: string, fields: Text, id: string = randomUUID()) =>
      runner.query(
        `WITH item AS (
           INSERT INTO content_management.items (id, kind, version, live_version) VALUES ($1, $2, 1, 1)
         )
         INSERT INTO content_management.versions
           (id, item_id, version, fields, title, words, category, for_visitors, published, author_name)
         VALUES (gen_random_uuid(), $1, 1, $3, $4, $5, $6, $7, true, 'Hearth')`,
        [
          id,
          kind,
          fields,
          fields.title,
          wordsOf(fields),
          fields.category,
          fields.isPublic ?? false,
        ],
      );
    for (const page of firstPages) await publish('pages', { ...page, isPublic: true });
    for (const section of firstHelp) await publish('help', section);
    await publish('courses', hipaaCourse, HIPAA_COURSE);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
