import {
  visitNotices,
  visitRecords,
  type Addendum,
  type NewVisitStep,
  type VisitAction,
} from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, type Db } from '@hearth/server/database';
import { changedSinceSent, found, Problem, refuse } from '@hearth/server/http';
import { outdateNotices, takeBackNotices } from '@hearth/server/notices';
import { momentIn } from '../filing/clock';
import { StoredDraft } from '../filing/entities';
import { actionsOpenTo, changesBy, isOwnWork } from './actions';
import { isLastApprover } from './approvers';
import { kindOf, storedVisits, visitReference, VisitStep, type StoredVisit } from './entities';
import { askForApproval, tell, tellWriters } from './notices';
import { findVisit } from './sight';

type NewStep = Pick<VisitStep, 'id' | 'step'> & Partial<VisitStep>;

export const stepsOf = (db: Db, visitId: string) =>
  db.find(VisitStep, { where: { visitId }, order: { at: 'ASC' } });

/** Puts a step in the visit's history and in the audit trail. */
export async function noteStep(tx: Db, visit: HomeVisit, stored: StoredVisit, step: NewStep) {
  const { caller, home } = visit;
  await tx.insert<object>(VisitStep, {
    ...step,
    visitId: stored.id,
    byId: caller.id,
    byName: caller.name,
    // Read under the visit's lock, so that steps are in the order in which they were let in.
    at: () => 'clock_timestamp()',
  });
  await audit(tx, visit, {
    action: `visit.${step.step}`,
    providerId: home.id,
    section: 'visits',
    subjectId: stored.id,
    details: { reference: visitReference(stored) },
  });
}

/** The visit, locked, or null if this step has been taken already. */
async function takeForStep(tx: Db, visit: HomeVisit, visitId: string, { id, step, note }: NewStep) {
  await lockFor(tx, visitId);
  const stored = found(await findVisit(tx, visit, visitId));
  const earlier = await tx.findOneBy(VisitStep, { id });
  if (!earlier) return stored;
  if (earlier.visitId === visitId && earlier.step === step && earlier.note === note) return null;
  throw changedSinceSent();
}

async function change(tx: Db, stored: StoredVisit, changes: Partial<StoredVisit>) {
  const version = stored.version + 1;
  await tx.update<object>(storedVisits.entity, stored.id, { ...changes, version });
  return { ...stored, ...changes, version };
}

async function announce(
  tx: Db,
  visit: HomeVisit,
  action: VisitAction,
  stored: StoredVisit,
  stepId: string,
) {
  if (action !== 'share' && action !== 'unshare') await outdateNotices(tx, stored.id, visitNotices);
  if (action === 'approve') await tellWriters(tx, visit, stored, 'Visit {{reference}} is approved');
  if (action === 'return')
    await tellWriters(tx, visit, stored, 'Please correct visit {{reference}}');
  if (action === 'reopen')
    await tellWriters(tx, visit, stored, 'Visit {{reference}} is with the supervisor again');
  if (action === 'strike') await tellWriters(tx, visit, stored, '{{reference}} was struck out');
  if (action === 'restore' && stored.status === 'waiting') await askForApproval(tx, visit, stored);
  if (action === 'share') {
    const text =
      kindOf(stored) === 'visits'
        ? 'The agency has shared the record of a visit with you'
        : 'The agency has shared a note with you';
    await tell(tx, visit, { family: stored.providerId }, stored, text, stepId);
  }
}

/** The one way in which a visit or a note moves on, once it is sent. */
export async function takeStep(
  tx: Db,
  visit: HomeVisit,
  visitId: string,
  { id, version, action, note = null }: NewVisitStep,
) {
  const { caller } = visit;
  const step = { id, step: action, note };
  const stored = await takeForStep(tx, visit, visitId, step);
  if (!stored) return;
  if (stored.version !== version)
    throw new Problem(409, 'This has changed since you opened it. Read it again first.');
  const decidesOwn = (action === 'approve' || action === 'return') && isOwnWork(caller, stored);
  const alone = decidesOwn && action === 'approve' && (await isLastApprover(tx, caller, stored));
  if (decidesOwn && !alone)
    throw new Problem(403, 'You wrote in this visit, so another supervisor must decide on it.');
  const steps = await stepsOf(tx, visitId);
  if (!actionsOpenTo(caller, stored, steps, alone).includes(action))
    throw new Problem(409, 'As this stands now, you cannot do that.');
  if (action === 'reopen' && (await tx.existsBy(StoredDraft, { id: visitId })))
    throw new Problem(409, 'Someone is already correcting this visit.');
  if (action === 'return' && !note) throw refuse('note', 'Say what should be changed');
  if (action === 'strike' && !note) throw refuse('note', 'Fill this in');

  const changed = await change(
    tx,
    stored,
    changesBy(
      action,
      alone ? `${caller.name} (its writer, as nobody else could)` : caller.name,
      note,
    ),
  );
  await noteStep(tx, visit, changed, step);
  if (stored.shared && !changed.shared)
    for (const shared of steps.filter((one) => one.step === 'share'))
      await takeBackNotices(tx, shared.id);
  await announce(tx, visit, action, changed, id);
}

/** Whoever adds to a visit before it is approved has changed it. */
export async function addToVisit(
  tx: Db,
  visit: HomeVisit,
  visitId: string,
  { id, text }: Addendum,
) {
  const { caller, home } = visit;
  const step = { id, step: 'addendum', note: text } as const;
  const stored = await takeForStep(tx, visit, visitId, step);
  if (!stored) return;
  if (stored.voidReason) throw new Problem(409, 'This is struck out. Put it back first.');
  const entry = `${caller.name}, ${momentIn(home.timeZone, new Date())}:\n${text}`;
  const addenda = [stored.addenda, entry].filter(Boolean).join('\n\n');
  if (addenda.length > visitRecords.fields.addenda.max)
    throw refuse('text', 'There is no room for this addendum. Write a new note instead');
  const isOpen = stored.status === 'waiting' || stored.status === 'returned';
  const changed = await change(tx, stored, {
    addenda,
    ...(isOpen && { writerIds: [...new Set([...stored.writerIds, caller.id])] }),
  });
  await noteStep(tx, visit, changed, step);
}
