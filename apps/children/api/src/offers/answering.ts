import { randomUUID } from 'node:crypto';
import type { NewAnswer, NewCall } from '@hearth/children-contract';
import { reachesHome, type HomeVisit, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { changedSinceSent, found, idInUse, Problem, refuse } from '@hearth/server/http';
import { requireOpen } from './closing';
import { holdOffer, isOpen, type HeldOffer } from './offer-state';
import { AskedHome, OfferReply } from './offer.entities';
import { auditEach, takeOffer } from './take-offer';
import { tellOfNewAnswer } from './tell-homes';
import { tellStaff } from './tell-staff';

type Reply = Pick<OfferReply, 'id' | 'answer' | 'reason' | 'note' | 'byPhone'>;

function reasonFor({ answer, reason }: Pick<NewCall, 'answer' | 'reason'>) {
  if (answer !== 'no') return null;
  if (!reason) throw refuse('reason', 'Give a reason');
  return reason;
}

async function record(tx: Db, visit: Visit, offer: HeldOffer, home: AskedHome, reply: Reply) {
  const { offerId, providerId } = home;
  const { answer, byPhone } = reply;
  await tx.insert(OfferReply, {
    ...reply,
    offerId,
    providerId,
    byId: visit.caller.id,
    at: new Date(),
  });
  await auditEach(tx, visit, offer, {
    action: byPhone ? 'offer.call' : 'offer.answer',
    providerId,
    details: { answer },
  });
  if (!answer || answer === home.answer) return;
  await tx.update(AskedHome, { offerId, providerId }, { answer });
  await tellStaff(tx, visit, offer, home.answer === 'yes' ? 'takenBack' : answer, providerId);
}

/** Why a family's answer comes too late, if it does. A yes can be taken back until a home is confirmed. */
function whyTooLate(offer: HeldOffer, home: AskedHome, { answer }: NewAnswer) {
  if (offer.state === 'confirmed') {
    return offer.chosenId === home.providerId
      ? 'Your home is already confirmed. If something has changed, call your worker now.'
      : 'Another home has just been confirmed. Thank you for answering.';
  }
  if (!isOpen(offer)) return 'This offer has closed. Thank you for answering.';
  const takesBack = home.answer === 'yes' && answer !== 'yes';
  return offer.state === 'late' && !takesBack
    ? 'The time to answer has passed. If you can still help, call your worker.'
    : undefined;
}

/** The home's latest answer counts, whoever of it gives it. */
export async function answerOffer(tx: Db, visit: HomeVisit, id: string, given: NewAnswer) {
  const key = { offerId: id, providerId: visit.home.id };
  found(await tx.findOneBy(AskedHome, key));
  const offer = await holdOffer(tx, id);
  const home = await tx.findOneByOrFail(AskedHome, key);
  const [{ answer }, reason] = [given, reasonFor(given)];
  const last = await tx.findOne(OfferReply, { where: key, order: { at: 'DESC' } });
  const isRepeat =
    home.answer === answer && last?.byId === visit.caller.id && last.reason === reason;
  if (isRepeat && isOpen(offer)) return;
  const obstacle = whyTooLate(offer, home, given);
  if (obstacle) throw new Problem(409, obstacle);
  await record(tx, visit, offer, home, {
    id: randomUUID(),
    answer,
    reason,
    note: null,
    byPhone: false,
  });
  if (home.answer && home.answer !== answer) await tellOfNewAnswer(tx, visit, id);
}

/** What a family says on the phone counts as its answer, also past the deadline. */
export async function logCall(tx: Db, visit: Visit, offerId: string, call: NewCall) {
  const { id, homeId: providerId, note } = call;
  const offer = await takeOffer(tx, visit, offerId);
  const home = await askedHome(tx, visit, offer, providerId);
  const [answer, reason] = [call.answer === 'none' ? null : call.answer, reasonFor(call)];
  const earlier = await tx.findOneBy(OfferReply, { id });
  if (earlier) {
    if (earlier.offerId !== offer.id || earlier.providerId !== providerId) throw idInUse();
    if (earlier.answer === answer && earlier.reason === reason && earlier.note === note) return;
    throw changedSinceSent();
  }
  requireOpen(offer);
  await record(tx, visit, offer, home, { id, answer, reason, note, byPhone: true });
}

export async function askedHome(tx: Db, { reach }: Visit, { id }: HeldOffer, providerId: string) {
  const home = await tx.findOneBy(AskedHome, { offerId: id, providerId });
  if (!home || !reachesHome(reach, providerId))
    throw refuse('homeId', 'Choose one of the homes that were asked');
  return home;
}
