import { randomUUID } from 'node:crypto';
import type { AuditAction } from '@hearth/contracts';
import { definitionFaults, finished, isSame, type Definition } from '@hearth/forms-contract';
import type { Visit } from '@hearth/server/access';
import { loadLookups, servedStates } from '@hearth/server/agency';
import { audit, AuditEntry } from '@hearth/server/audit';
import { lockFor, updateVersion, type Db } from '@hearth/server/database';
import { found, idInUse, Problem, stale } from '@hearth/server/http';
import { Design, StoredDefinition } from './entities';
import { readDesign } from './read-designs';

const entry = (action: AuditAction, id: string, draft: Definition, more?: object) => ({
  action,
  subjectId: id,
  details: { title: draft.title.en, ...more },
});

async function lockDesign(tx: Db, id: string) {
  await lockFor(tx, id.toLowerCase());
  return tx.findOneBy(Design, { id });
}

export async function createDesign(tx: Db, visit: Visit, id: string, draft: Definition) {
  const earlier = await lockDesign(tx, id);
  if (earlier && !isSame(earlier.draft, draft)) throw idInUse();
  if (earlier) return;
  await tx.insert(Design, { id, draft });
  await audit(tx, visit, entry('design.create', id, draft));
}

const SITTING_MS = 60 * 60 * 1000;

/** The builder saves as one types, so the trail has an editor's run of saves once an hour. */
async function isSameSitting(tx: Db, { caller }: Visit, subjectId: string) {
  const last = await tx.findOne(AuditEntry, { where: { subjectId }, order: { id: 'DESC' } });
  return (
    last?.action === 'design.update' &&
    last.actorId === caller.id &&
    Date.now() - last.at.getTime() < SITTING_MS
  );
}

export async function saveDraft(
  tx: Db,
  visit: Visit,
  id: string,
  { version, draft }: { version: number; draft: Definition },
) {
  found(await lockDesign(tx, id));
  await updateVersion(tx, Design, { id, version }, { draft, savedAt: new Date() });
  if (!(await isSameSitting(tx, visit, id)))
    await audit(tx, visit, entry('design.update', id, draft));
  return { version: version + 1 };
}

/** Makes the draft the next version, unless it is the latest already. Gives that version's id. */
export async function publishDesign(tx: Db, visit: Visit, id: string, version: number) {
  await lockDesign(tx, id);
  const { draft, published, usedKeys, ...design } = await readDesign(tx, id);
  if (design.version !== version) throw stale();
  const definition = finished(draft);
  if (published && isSame(published.definition, definition)) return published.id;
  if (design.retired) throw new Problem(409, 'This form is retired. Bring it back first.');

  const faults = definitionFaults(draft, {
    published: published?.definition,
    usedKeys,
    states: await servedStates(tx),
    homeTypeIds: (await loadLookups(tx)).providerTypes.map((type) => type.id),
  });
  if (faults[0])
    throw new Problem(
      400,
      faults[0],
      faults.map(({ key, ...words }) => ({ field: key, ...words })),
    );

  const next = { id: randomUUID(), number: (published?.number ?? 0) + 1 };
  await tx.insert(StoredDefinition, {
    ...next,
    designId: id,
    definition,
    publishedBy: visit.caller.name,
  });
  await tx.update(Design, { id }, { publishedId: next.id, sample: false });
  await audit(tx, visit, entry('design.publish', id, draft, { version: next.number }));
  return next.id;
}

export async function setRetired(tx: Db, visit: Visit, id: string, retired: boolean) {
  const design = found(await lockDesign(tx, id));
  if (!design.publishedId) throw new Problem(409, 'This form has not been published.');
  if (design.retired === retired) return;
  await tx.update(Design, { id }, { retired });
  await audit(tx, visit, entry(retired ? 'design.retire' : 'design.restore', id, design.draft));
}

export async function deleteDesign(tx: Db, visit: Visit, id: string) {
  const design = found(await lockDesign(tx, id));
  if (design.publishedId)
    throw new Problem(409, 'A form that has been published is kept. Retire it instead.');
  await tx.delete(Design, { id });
  await audit(tx, visit, entry('design.delete', id, design.draft));
}
