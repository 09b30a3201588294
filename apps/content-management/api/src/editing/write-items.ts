import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  contentKinds,
  outdatedAfter,
  withoutOutdated,
  type ContentValues,
  type KindName,
  type Outdated,
  type Restoring,
  type Saving,
} from '@hearth/content-management-contract';
import { fileIdsOf, type Values } from '@hearth/contracts';
import { agencyToday, type Visit } from '@hearth/server/access';
import { loadLookups } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import {
  and,
  is,
  lockFor,
  readFirst,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { markAttached } from '@hearth/server/files';
import { found, idInUse, Problem, stale } from '@hearth/server/http';
import { sql } from 'kysely';
import { Item, Version, VersionFile } from '../items/entities';
import { withIds, withWordings, wordingsIn } from '../items/list-entries';
import { filledIn, inForce, isAt, pair, showsOn } from '../items/queries';
import { checkContent } from './check-content';
import { columnsOf } from './columns';

export interface ItemKey {
  kind: KindName;
  id: string;
}

type NewVersion = Pick<Version, 'version' | 'fields' | 'outdated' | 'published'>;

async function valuesAt(tx: Db, { kind, id }: ItemKey, version: number): Promise<Values> {
  const stored = rowsOf(Version);
  const { fields, wordings } = await readOne(
    tx,
    select({ fields: stored.fields, wordings: wordingsIn(stored) })
      .from(stored)
      .where(and(is(stored.itemId, id), is(stored.version, version))),
  );
  const declared = contentKinds[kind].fields;
  return filledIn(declared, withWordings(declared, fields, wordings));
}

const outdatedAt = async (tx: Db, { id }: ItemKey, version: number): Promise<Outdated> =>
  (await tx.findOneByOrFail(Version, { itemId: id, version })).outdated;

const NO_INTERIM = { interimVersion: null, interimUntil: null };

/** What readers have today stays, as long as its own dates allow, until a version that begins later does. */
async function interimUntil(tx: Db, id: string, { beginDate }: ContentValues, today: string) {
  const shown = pair();
  if (!beginDate || beginDate <= today) return NO_INTERIM;
  const { item, version } = shown;
  const interim = await readFirst(
    tx,
    select({
      interimVersion: version.version,
      interimUntil: sql<string>`least(${beginDate}::date, ${version.endDate} + 1)`,
    })
      .from(item, version)
      .where(and(isAt(shown, inForce(item, today)), is(item.id, id), showsOn(version, today))),
  );
  return interim ?? NO_INTERIM;
}

/** Whether the item already is what the editor asks for. */
async function isAlready(
  tx: Db,
  key: ItemKey,
  item: Item,
  { fields, outdated, published }: Omit<NewVersion, 'version'>,
) {
  const newest = {
    fields: await valuesAt(tx, key, item.version),
    outdated: await outdatedAt(tx, key, item.version),
  };
  return (
    isDeepStrictEqual({ fields, outdated }, newest) &&
    (item.liveVersion === item.version || !published)
  );
}

/** The item, locked, if it is still as the editor saw it. */
async function asSeen(tx: Db, key: ItemKey, version: number): Promise<Item> {
  await lockFor(tx, key.id);
  const item = found(await tx.findOneBy(Item, key));
  if (item.version !== version) throw stale();
  return item;
}

async function addVersion(
  tx: Db,
  visit: Visit,
  { kind, id }: ItemKey,
  { version, fields: entered, outdated, published }: NewVersion,
) {
  const fields = withIds(contentKinds[kind].fields, entered, await loadLookups(tx));
  const pointers = {
    version,
    ...(published && {
      liveVersion: version,
      ...(await interimUntil(tx, id, entered as ContentValues, agencyToday(visit))),
    }),
  };
  if (version === 1) await tx.insert(Item, { id, kind, ...pointers });
  else await tx.update(Item, id, pointers);

  const versionId = randomUUID();
  const columns = columnsOf(
    contentKinds[kind],
    withoutOutdated(fields, Object.keys(outdated)),
    visit.caller.agencyZone,
  );
  await tx.insert<object>(Version, {
    ...{ id: versionId, itemId: id, version, fields, outdated, published, ...columns },
    authorName: visit.caller.name,
  });
  const fileIds = [...new Set(fileIdsOf(contentKinds[kind].fields, fields))];
  for (const fileId of fileIds) await tx.insert(VersionFile, { versionId, fileId });
  await markAttached(tx, fileIds);
  await audit(tx, visit, {
    action: version === 1 ? 'content.create' : 'content.update',
    section: kind,
    subjectId: id,
    details: { title: columns.title, version, published },
  });
}

/** Adds a version, unless the item already is what the editor asks for. So twice is once. */
export async function saveItem(tx: Db, visit: Visit, key: ItemKey, saving: Saving) {
  const { version, publish, spanishConfirmed, ...entered } = saving;
  await lockFor(tx, key.id);
  const item = await tx.findOneBy(Item, { id: key.id });
  if (item && item.kind !== key.kind) throw idInUse();
  if (!item && version > 0)
    throw new Problem(404, 'This has been deleted. Copy your text before you leave the page.');

  const newest = item ? await valuesAt(tx, key, item.version) : undefined;
  // The files are those of the version that the editor saw, so a late save is told that it is late.
  const trusted =
    item && version > 0 && version < item.version ? await valuesAt(tx, key, version) : newest;
  const kind = contentKinds[key.kind];
  const fields = await checkContent(tx, kind, visit, { entered, trusted, publish });
  const outdated =
    item && newest && !spanishConfirmed
      ? outdatedAfter(newest, await outdatedAt(tx, key, item.version), fields)
      : {};
  const wanted = { fields, outdated, published: publish };
  if (item && (await isAlready(tx, key, item, wanted))) return;
  if (item && item.version !== version) throw stale();
  await addVersion(tx, visit, key, { ...wanted, version: version + 1 });
}

/** The earlier version becomes the newest, so that restoring can itself be undone. */
export async function restoreItem(tx: Db, visit: Visit, key: ItemKey, restoring: Restoring) {
  const { version, from, publish, spanishConfirmed } = restoring;
  await lockFor(tx, key.id);
  const item = found(await tx.findOneBy(Item, key));
  const earlier = await valuesAt(tx, key, from);
  const fields = await checkContent(tx, contentKinds[key.kind], visit, {
    entered: earlier,
    trusted: earlier,
    publish,
  });
  const wanted = {
    fields,
    outdated: spanishConfirmed ? {} : await outdatedAt(tx, key, from),
    published: publish,
  };
  if (item.version === version + 1 && (await isAlready(tx, key, item, wanted))) return;
  if (item.version !== version) throw stale();
  await addVersion(tx, visit, key, { ...wanted, version: version + 1 });
}

export async function unpublishItem(tx: Db, visit: Visit, key: ItemKey, version: number) {
  if (!(await asSeen(tx, key, version)).liveVersion) return;
  const { title } = await valuesAt(tx, key, version);
  await tx.update(Item, key.id, { liveVersion: null, ...NO_INTERIM });
  await audit(tx, visit, {
    action: 'content.update',
    section: key.kind,
    subjectId: key.id,
    details: { title, published: false },
  });
}

export async function deleteItem(tx: Db, visit: Visit, key: ItemKey, version: number) {
  await asSeen(tx, key, version);
  const { title } = await valuesAt(tx, key, version);
  await tx.delete(Item, key.id);
  await audit(tx, visit, {
    action: 'content.delete',
    section: key.kind,
    subjectId: key.id,
    details: { title },
  });
}
