import type { PageQuery } from '@hearth/contracts';
import { finished, isSame, usesOfKeys, type DesignQuery } from '@hearth/forms-contract';
import {
  hasWords,
  is,
  iso,
  lookUp,
  pick,
  plain,
  queryPage,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { sql } from 'kysely';
import { Design, StoredDefinition } from './entities';

export async function listDesigns(db: Db, query: DesignQuery) {
  const design = rowsOf(Design);
  const title = sql<string>`${design.draft} #>> '{title,en}'`;
  const designs = select({
    ...pick(design, 'id', 'retired', 'sample', 'draft'),
    savedAt: iso(design.savedAt),
    number: lookUp(StoredDefinition, 'number', design.publishedId),
    definition: lookUp(StoredDefinition, 'definition', design.publishedId),
  })
    .from(design)
    .where(hasWords(sql`concat_ws(' ', ${title}, ${design.draft} #>> '{title,es}')`, query.search))
    .orderBy(design.retired)
    .orderBy(plain(title))
    .orderBy(design.id);
  const page = await queryPage(db, designs, query);
  return {
    ...page,
    items: page.items.map(({ draft, definition, ...rest }) => ({
      ...rest,
      ...draft,
      changed: definition !== null && !isSame(finished(draft), definition),
    })),
  };
}

const shown = (stored: StoredDefinition) => ({
  ...stored,
  publishedAt: stored.publishedAt.toISOString(),
});

export async function readDesign(db: Db, id: string) {
  const design = found(await db.findOneBy(Design, { id }));
  const all = await db.find(StoredDefinition, {
    where: { designId: id },
    order: { number: 'ASC' },
  });
  const latest = all.at(-1);
  return {
    ...design,
    savedAt: design.savedAt.toISOString(),
    published: latest ? shown(latest) : null,
    usedKeys: Object.fromEntries(
      all.flatMap(({ definition }) => Object.entries(usesOfKeys(definition))),
    ),
  };
}

export async function listVersions(db: Db, designId: string, query: PageQuery) {
  found(await db.findOne(Design, { select: { id: true }, where: { id: designId } }));
  const stored = rowsOf(StoredDefinition);
  const versions = select({
    ...pick(stored, 'id', 'number', 'publishedBy'),
    publishedAt: iso(stored.publishedAt),
  })
    .from(stored)
    .where(is(stored.designId, designId))
    .orderBy(stored.number, 'desc');
  return queryPage(db, versions, query);
}

export const readVersion = async (db: Db, designId: string, id: string) =>
  shown(found(await db.findOneBy(StoredDefinition, { id, designId })));
