import type { Phrase, Values } from '@hearth/contracts';
import { concerning, findHome, type ChildVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, type Db } from '@hearth/server/database';
import { found, stale } from '@hearth/server/http';
import { changeRow } from '@hearth/server/sections';
import { placementTable } from '../tables';
import { historyOf, type StoredStay } from './history';

/** A stay's dates are its home's, and the audit trail files it under that home too. */
export const atHome = async (db: Db, visit: ChildVisit, providerId: string | null) => ({
  ...visit,
  home: providerId ? await findHome(db, providerId) : undefined,
});

/** A stay in the version that the person saw. Nobody else changes the child's stays until the commit. */
export async function takeStay(tx: Db, visit: ChildVisit, id: string, version: number) {
  await lockFor(tx, visit.child.id);
  const history = await historyOf(tx, visit);
  const stay = found(history.stays.find((one) => one.id === id.toLowerCase()));
  if (stay.version !== version) throw stale();
  return { stay, history };
}

/** Someone has dealt with these stays. Any that a home's closing cut short no longer comes back if it reopens. */
export const settleCutRespites = (tx: Db, ids: (string | null)[]) =>
  tx.query(
    'UPDATE children.placements SET ended_by = NULL WHERE id = ANY($1) AND ended_by = provider_id',
    [ids],
  );

type Marks = Partial<Pick<StoredStay, 'closed' | 'endedBy' | 'plannedEnd'>>;

/** Changes a stay's fields, and the marks of how it ended, which no form or import sets. */
export async function saveStay(
  tx: Db,
  caller: ChildVisit,
  { id, version, providerId, closed }: StoredStay,
  changes: Values,
  marks?: Marks,
): Promise<void> {
  const visit = await atHome(tx, caller, providerId);
  const saved = await changeRow(tx, placementTable, visit, id, { ...changes, version });
  await settleCutRespites(tx, [id]);
  if (!marks) return;
  await tx.update(placementTable.entity, { id }, marks);
  // A respite that is ended on its last day changes in no field.
  if (saved.version === version && marks.closed === !closed) {
    await audit(tx, visit, {
      action: 'record.update',
      ...concerning(visit),
      section: placementTable.section.name,
      subjectId: id,
      details: { ended: { from: closed, to: !closed } },
    });
  }
}

/** Always in one order, so that two people who hold several never wait for each other. */
export async function lockChildren(tx: Db, ids: string[]): Promise<void> {
  for (const id of ids.toSorted()) await lockFor(tx, id);
}

/** They are kept with the reason to go on, as they stood when it was given. */
export const keepWarnings = (tx: Db, id: string, warnings: Phrase[]) =>
  tx.update<object>(placementTable.entity, { id }, { warnings });
