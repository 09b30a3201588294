import { randomUUID } from 'node:crypto';
import type { FollowUpValues } from '@hearth/forms-contract';
import { publishedStaff } from '@hearth/gateway-contract';
import { known, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import {
  is,
  lockFor,
  lookUp,
  pick,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found, refuse } from '@hearth/server/http';
import { FollowUp, visitReference, type StoredVisit } from './entities';
import { tell } from './notices';
import { findVisit, isSeenBy } from './sight';

async function canOpen(db: Db, { caller }: HomeVisit, userId: string, visitId: string) {
  const staff = rowsOf(publishedStaff);
  const { roles } = await readOne(
    db,
    select(pick(staff, 'roles')).from(staff).where(is(staff.id, userId)),
  );
  const owner = { ...caller, id: userId, roles };
  return isSeenBy(db, { ...owner, reach: await known.reach.answer(db, owner) }, visitId);
}

/** Gives a visit these follow-ups. When it is corrected, one that reads as before stays done. */
export async function setFollowUps(
  tx: Db,
  visit: HomeVisit,
  stored: StoredVisit,
  wanted: FollowUpValues[],
) {
  const { id: visitId, providerId } = stored;
  const earlier = await tx.find(FollowUp, { where: { visitId }, order: { position: 'ASC' } });
  const told = new Set([visit.caller.id, ...earlier.map(({ ownerId }) => ownerId)]);
  await tx.delete(FollowUp, { visitId });
  for (const [position, followUp] of wanted.entries()) {
    const { task, ownerId } = followUp;
    const index = earlier.findIndex((one) => one.task === task);
    const [same] = index < 0 ? [] : earlier.splice(index, 1);
    await tx.insert(FollowUp, {
      ...{ id: randomUUID(), ...same },
      ...{ ...followUp, visitId, providerId, position },
    });
    if (told.has(ownerId)) continue;
    if (!(await canOpen(tx, visit, ownerId, visitId)))
      throw refuse(`followUps.${position}.ownerId`, 'Choose someone who can open this record');
    told.add(ownerId);
    await tell(tx, visit, { users: [ownerId] }, stored, 'You have a follow-up from {{reference}}');
  }
}

export function followUpsOf(db: Db, visitId: string) {
  const followUp = rowsOf(FollowUp);
  return readAll(
    db,
    select({
      ...pick(followUp, 'id', 'task', 'dueDate', 'doneOn'),
      owner: lookUp(known.actors.answer, 'name', followUp.ownerId).$notNull(),
      doneBy: lookUp(known.actors.answer, 'name', followUp.doneById),
    })
      .from(followUp)
      .where(is(followUp.visitId, visitId))
      .orderBy(followUp.position),
  );
}

/** Whoever can open the visit may, since a colleague often does what its owner was asked. */
export async function markFollowUp(tx: Db, visit: HomeVisit, id: string, done: boolean) {
  const { home, caller } = visit;
  const { visitId } = found(await tx.findOneBy(FollowUp, { id, providerId: home.id }));
  await lockFor(tx, visitId);
  const stored = found(await findVisit(tx, visit, visitId));
  const { doneOn } = found(await tx.findOneBy(FollowUp, { id, visitId }));
  if (done === Boolean(doneOn)) return;
  await tx.update(FollowUp, id, {
    doneOn: done ? home.today : null,
    doneById: done ? caller.id : null,
  });
  await audit(tx, visit, {
    action: done ? 'follow-up.done' : 'follow-up.undone',
    providerId: home.id,
    section: 'visits',
    subjectId: visitId,
    details: { reference: visitReference(stored) },
  });
}
