import { offerDue, offerFields, type Deadline, type NewOffer } from '@hearth/children-contract';
import { phrased, ruleErrors } from '@hearth/contracts';
import { agencyToday, hearth, type Visit } from '@hearth/server/access';
import { lockFor, updateVersion, type Db } from '@hearth/server/database';
import { found, idInUse, invalid, Problem, refuse } from '@hearth/server/http';
import { on, raise } from '@hearth/server/outbox';
import { changesTo } from '@hearth/server/sections';
import { lockChildren } from '../placements/save-stay';
import { requireWaiting } from '../respite/request-state';
import { StoredRespiteRequest } from '../respite/respite.entities';
import { readDeadline, requireAskable, requireInNeed, requireStillAskable } from './check-offer';
import { requireOpen } from './closing';
import { readCompany } from './draft';
import { requireNameless } from './nameless';
import { childrenOf, holdOffer, isOpen, type HeldOffer } from './offer-state';
import { AskedHome, OfferedChild, StoredOffer } from './offer.entities';
import { auditEach, idsOf, takeOffer, visitTo } from './take-offer';
import { askHomes } from './tell-homes';
import { tellStaff } from './tell-staff';

const watchDeadline = (tx: Db, offerId: string, deadline: Date) =>
  raise(tx, offerDue, { offerId, deadline: deadline.toISOString() }, deadline);

export const atDeadline = on(offerDue, async (tx, { offerId, deadline }) => {
  const offer = await holdOffer(tx, offerId);
  if (isOpen(offer) && offer.deadline.toISOString() === deadline)
    await tellStaff(tx, hearth, offer, 'due');
});

async function ask(tx: Db, visit: Visit, offer: HeldOffer, homeIds: string[]) {
  await tx.insert(
    AskedHome,
    homeIds.map((providerId) => ({ offerId: offer.id, providerId })),
  );
  await askHomes(tx, visit, offer, homeIds);
}

function requireSoundTerms(
  { kind, beginDate, endDate, endTime, requestId }: NewOffer,
  today: string,
) {
  const errors = ruleErrors(offerFields, { beginDate, endDate }, today);
  if (errors.length > 0) throw invalid(errors);
  if (kind === 'Respite' && !endDate) throw refuse('endDate', 'Enter the last day of the respite');
  if (kind === 'Primary' && (endDate || endTime || requestId))
    throw refuse('endDate', 'Leave this empty until the child leaves');
  if ((endDate ?? beginDate) < today)
    throw refuse(endDate ? 'endDate' : 'beginDate', 'Enter a date that has not passed');
}

/** The times of a respite that a family has asked for are the family's. An offer for some of its days may have only one. */
async function timesAskedFor(db: Db, { requestId, beginDate, endDate }: NewOffer) {
  const request = requestId ? await db.findOneBy(StoredRespiteRequest, { id: requestId }) : null;
  return (
    request && {
      beginTime: beginDate === request.beginDate ? request.beginTime : null,
      endTime: endDate === request.endDate ? request.endTime : null,
    }
  );
}

/** Whether the same offer has got through already. */
async function wasSent(tx: Db, { caller }: Visit, sent: NewOffer): Promise<boolean> {
  const { id, children, homeIds, deadline, ...terms } = sent;
  const stored = await tx.findOneBy(StoredOffer, { id });
  if (!stored) return false;
  if (stored.senderId !== caller.id) throw idInUse();
  const asked = await tx.findBy(AskedHome, { offerId: id });
  const offered = await childrenOf(tx, id);
  const agrees = (row: object | undefined, values: object) =>
    row && Object.keys(changesTo({ ...row }, { ...values })).length === 0;
  const same =
    agrees(stored, terms) &&
    stored.deadline.getTime() === Date.parse(deadline) &&
    homeIds.every((homeId) => asked.some(({ providerId }) => providerId === homeId)) &&
    children.every(({ id: childId, ...told }, at) => agrees(offered[at], { ...told, childId }));
  if (same) return true;
  throw new Problem(
    409,
    'This offer was already sent, without your latest changes. Find it under Placement offers.',
  );
}

/** Sent twice, it asks each home once. */
export async function sendOffer(tx: Db, visit: Visit, given: NewOffer): Promise<void> {
  const sent = { ...given, ...(await timesAskedFor(tx, given)) };
  const { children, homeIds, deadline: typed, ...terms } = sent;
  const { id, kind, requestId } = terms;
  const childIds = children.map((child) => child.id);
  await lockChildren(tx, childIds);
  await lockFor(tx, `offer ${id}`);
  const first = await visitTo(tx, visit, found(childIds[0]));
  if (await wasSent(tx, visit, sent)) return;

  requireSoundTerms(sent, agencyToday(visit));
  const deadline = readDeadline(typed);
  if (new Set(childIds).size < childIds.length) throw refuse('children', 'Name each child once');
  const company = await readCompany(tx, first, kind);
  const offered = [];
  for (const [position, { id: childId, ...told }] of children.entries()) {
    const ofChild = await visitTo(tx, visit, childId);
    const replaces = await requireInNeed(tx, ofChild, sent);
    const known = company.find((one) => one.id === childId);
    if (!known) {
      const values = { name: ofChild.child.name, first: first.child.name };
      throw refuse('children', phrased('{{name}} is no sibling of {{first}}', values));
    }
    const { age, gender } = known;
    offered.push({ ...told, offerId: id, childId, position, age, gender, replaces });
  }
  if (requestId) await requireWaiting(tx, requestId, sent, childIds);
  await requireNameless(tx, visit.reach, sent);
  await requireAskable(tx, visit, childIds, homeIds);

  await tx.insert(StoredOffer, { ...terms, deadline, senderId: visit.caller.id });
  await tx.insert(OfferedChild, offered);
  const offer = await holdOffer(tx, id);
  await auditEach(tx, visit, offer, { action: 'offer.send', details: { homes: homeIds.length } });
  await ask(tx, visit, offer, homeIds);
  await watchDeadline(tx, id, deadline);
}

/** A home that was asked already is not asked again. */
export async function addHomes(tx: Db, visit: Visit, id: string, homeIds: string[]) {
  const offer = await takeOffer(tx, visit, id);
  requireOpen(offer);
  const asked = (await tx.findBy(AskedHome, { offerId: id })).map(({ providerId }) => providerId);
  const added = homeIds.filter((homeId) => !asked.includes(homeId));
  if (added.length === 0) return;
  if (offer.state === 'late') throw new Problem(409, 'The deadline has passed. Move it first.');
  await requireAskable(tx, visit, idsOf(offer.children), added, asked.length);
  await auditEach(tx, visit, offer, {
    action: 'offer.add-homes',
    details: { homes: added.length },
  });
  await ask(tx, visit, offer, added);
}

/** Those that have not said no. */
async function stillAsked(tx: Db, offerId: string) {
  return (await tx.findBy(AskedHome, { offerId })).filter(({ answer }) => answer !== 'no');
}

export async function moveDeadline(tx: Db, visit: Visit, id: string, asked: Deadline) {
  const offer = await takeOffer(tx, visit, id);
  requireOpen(offer);
  if (offer.deadline.getTime() === Date.parse(asked.deadline)) return;
  const deadline = readDeadline(asked.deadline);
  await updateVersion(tx, StoredOffer, { id, version: asked.version }, { deadline });
  await auditEach(tx, visit, offer, {
    action: 'offer.deadline',
    details: { deadline: { from: offer.deadline, to: deadline } },
  });
  const undecided = (await stillAsked(tx, id)).filter(({ answer }) => answer !== 'yes');
  await askHomes(
    tx,
    visit,
    { ...offer, deadline },
    undecided.map(({ providerId }) => providerId),
    {
      title: { text: 'An offer has a new deadline' },
      urgent: offer.state === 'late' || deadline < offer.deadline,
    },
  );
  await watchDeadline(tx, id, deadline);
}

/** Those who had said yes were told that it was over and may have made other plans, so they answer anew. */
export async function reopenOffer(tx: Db, visit: Visit, id: string, asked: Deadline) {
  const offer = await takeOffer(tx, visit, id);
  if (isOpen(offer)) return;
  if (offer.state === 'confirmed')
    throw new Problem(409, 'A home is confirmed. Undo or cancel that stay first.');
  if (offer.endDate && offer.endDate < agencyToday(visit))
    throw new Problem(409, 'The last day of this respite has passed.');
  const deadline = readDeadline(asked.deadline);
  // One that an import overtook is still stored as open, and would stand in its own way.
  await tx.update(StoredOffer, { id }, { state: 'overtaken' });
  for (const { childId } of offer.children) {
    const replaces = await requireInNeed(tx, await visitTo(tx, visit, childId), offer);
    await tx.update(OfferedChild, { offerId: id, childId }, { replaces, stayId: null });
  }
  const homeIds = (await stillAsked(tx, id)).map(({ providerId }) => providerId);
  await requireStillAskable(tx, visit, idsOf(offer.children), homeIds);
  if (offer.requestId) await requireWaiting(tx, offer.requestId, offer, idsOf(offer.children));
  await updateVersion(
    tx,
    StoredOffer,
    { id, version: asked.version },
    { deadline, state: 'open', chosenId: null, confirmedBy: null },
  );
  for (const providerId of homeIds)
    await tx.update(AskedHome, { offerId: id, providerId }, { answer: null, seen: false });
  await auditEach(tx, visit, offer, { action: 'offer.reopen' });
  await askHomes(tx, visit, { ...offer, deadline }, homeIds, {
    title: { text: 'An offer is open again. Can you still help?' },
  });
  await watchDeadline(tx, id, deadline);
}
