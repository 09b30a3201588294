import { reachChild, type Actor, type ChildVisit, type Visit } from '@hearth/server/access';
import { audit, type AuditEvent } from '@hearth/server/audit';
import { and, is, readOne, rowsOf, select, type Db } from '@hearth/server/database';
import { lockChildren } from '../placements/save-stay';
import { childrenOf, holdOffer, offerInReach, type HeldOffer } from './offer-state';
import { StoredOffer } from './offer.entities';

/** For staff: the offer and its children's stays, which nobody else changes until the commit. */
export async function takeOffer(tx: Db, { caller, reach }: Visit, id: string): Promise<HeldOffer> {
  const offer = rowsOf(StoredOffer);
  await readOne(
    tx,
    select({ id: offer.id })
      .from(offer)
      .where(and(is(offer.id, id), offerInReach({ id: caller.id, reach }, offer))),
  );
  await lockChildren(tx, idsOf(await childrenOf(tx, id)));
  return holdOffer(tx, id);
}

export const idsOf = (children: { childId: string }[]) => children.map(({ childId }) => childId);

/** The caller's visit to a child whom no path names. It refuses as the guard would. */
export const visitTo = async (db: Db, visit: Visit, id: string): Promise<ChildVisit> => ({
  ...visit,
  child: await reachChild(db, visit, id),
});

/** One line for each child, so that a child's trail is whole, and sealed with them. */
export const auditEach = (
  tx: Db,
  actor: Actor,
  { id, children }: { id: string; children: { childId: string }[] },
  event: AuditEvent,
) =>
  audit(
    tx,
    actor,
    children.map(({ childId }) => ({ ...event, childId, subjectId: id })),
  );
