import { randomUUID } from 'node:crypto';
import { HIPAA_COURSE, spanishName } from '@hearth/content-management-contract';
import { plainText } from '@hearth/contracts';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { firstHelp } from './first-help';
import { firstHelpInSpanish } from './first-help-spanish';
import { firstPages } from './first-pages';
import { firstPagesInSpanish } from './first-pages-spanish';
import { hipaaCourse } from './hipaa-course';
import { hipaaCourseInSpanish } from './hipaa-course-spanish';

interface Text {
  title: string;
  text: string;
  category?: string;
  isPublic?: boolean;
  modules?: Text[];
}

const wordsOf = ({ title, text, modules = [] }: Text): string =>
  [title, plainText(text), ...modules.map(wordsOf)].join('\n');

/** Puts each Spanish value beside its English one, also in rows. */
function paired(english: object, spanish: object): object {
  const twins = Object.entries(spanish).map(([name, value]: [string, string | object[]]) => {
    if (typeof value === 'string') return [spanishName(name), value];
    const rows = (english as Record<string, object[]>)[name] ?? [];
    return [name, rows.map((row, index) => paired(row, value[index] ?? {}))];
  });
  return { ...english, ...(Object.fromEntries(twins) as object) };
}

/** What a new portal starts with. From here on it is the agency's, to edit like anything else. */
export class FirstContent implements MigrationInterface {
  readonly name = 'FirstContent1798156811000';

  async up(runner: QueryRunner): Promise<void> {
    const publish = (kind: string, fields: Text, spanish: Text, id: string = randomUUID()) =>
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
          paired(fields, spanish),
          fields.title,
          `${wordsOf(fields)}\n${wordsOf(spanish)}`,
          fields.category,
          fields.isPublic ?? false,
        ],
      );
    for (const page of firstPages)
      await publish('pages', { ...page, isPublic: true }, firstPagesInSpanish[page.category]);
    for (const section of firstHelp)
      await publish('help', section, firstHelpInSpanish[section.category]);
    await publish('courses', hipaaCourse, hipaaCourseInSpanish, HIPAA_COURSE);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
