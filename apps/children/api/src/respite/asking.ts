import {
  bookedDays,
  isSameDays,
  presentDays,
  type Handover,
  type NewRespiteRequest,
  type RespiteChange,
  type RespiteRefusal,
  type RespiteRequest,
} from '@hearth/children-contract';
import { WITHHELD } from '@hearth/contracts';
import { fullReach, type HomeVisit } from '@hearth/server/access';
import type { AuditEvent } from '@hearth/server/audit';
import { lockFor, updateVersion, type Db } from '@hearth/server/database';
import { idInUse, Problem, stale } from '@hearth/server/http';
import { In } from 'typeorm';
import { withdrawForRequest } from '../offers/closing';
import { retimeOffers } from '../offers/retiming';
import { auditEach } from '../offers/take-offer';
import { closeStay } from '../placements/ending';
import { historiesOf, openRespites } from '../placements/history';
import { lockChildren, settleCutRespites } from '../placements/save-stay';
import { requireAskable, requireSoundTimes } from './check-request';
import { takeStock } from './follow-requests';
import { findRequest } from './read-requests';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';
import { tellFamily, tellOthersOfHome, tellWorker } from './tell-of-request';

/** A request, with its children and any `further` ones held until the commit. */
async function takeRequest(tx: Db, visit: HomeVisit, id: string, further: string[] = []) {
  const seen = await findRequest(tx, visit, id);
  await lockChildren(tx, [...seen.children.map((child) => child.id), ...further]);
  await lockFor(tx, `respite request ${seen.id}`);
  const request = await findRequest(tx, visit, id);
  if (request.version !== seen.version) throw stale();
  return request;
}

type Terms = Omit<NewRespiteRequest, 'id'>;

type Children = RespiteRequest['children'];

const idsOf = (children: Children) => children.map(({ id }) => id);

const hasSameTimes = (held: RespiteRequest, { beginTime, endTime }: Terms) =>
  held.beginTime === beginTime && held.endTime === endTime;
const hasSameChildren = (held: RespiteRequest, { childIds }: Terms) =>
  idsOf(held.children).toSorted().join() === childIds.toSorted().join();
const isSame = (held: RespiteRequest, terms: Terms) =>
  [isSameDays, hasSameTimes, hasSameChildren].every((same) => same(held, terms)) &&
  held.note === terms.note;

const getsNewTimes = (stay: Handover, terms: Terms) =>
  (stay.beginDate === terms.beginDate && stay.beginTime !== terms.beginTime) ||
  (stay.endDate === terms.endDate && stay.endTime !== terms.endTime);

const auditStep = (
  tx: Db,
  visit: HomeVisit,
  id: string,
  childIds: string[],
  action: AuditEvent['action'],
) =>
  auditEach(
    tx,
    visit,
    { id, children: childIds.map((childId) => ({ childId })) },
    { action, providerId: visit.home.id },
  );

const lowered = (ids: string[]) => [...new Set(ids.map((id) => id.toLowerCase()))];

/** The stays of these children that the request has, and that are not over. */
async function staysOf(tx: Db, children: Children) {
  const histories = await historiesOf(tx, fullReach, idsOf(children));
  return histories
    .flatMap(openRespites)
    .filter(({ id }) => children.some(({ stays }) => stays.some((stay) => stay.id === id)));
}

/** Nobody seeks a home for these children any longer. */
async function stopSeeking(tx: Db, visit: HomeVisit, requestId: string, children: Children) {
  const members = await tx.findBy(RespiteChild, { requestId, childId: In(idsOf(children)) });
  await settleCutRespites(
    tx,
    members.map(({ stayId }) => stayId),
  );
  for (const childId of idsOf(children)) await withdrawForRequest(tx, visit, requestId, childId);
}

/** Withdraws the offers for these children, and cancels their stays. */
async function callOff(tx: Db, visit: HomeVisit, id: string, children: Children) {
  const stays = await staysOf(tx, children);
  if (stays.some(({ beginDate, today }) => beginDate <= today))
    throw new Problem(
      409,
      'This respite has begun, or begins today. Call your worker to change it.',
    );
  await stopSeeking(tx, visit, id, children);
  for (const stay of stays) {
    const child = { id: stay.childId, name: '', respiteOnly: false };
    await closeStay(tx, { ...visit, reach: fullReach, child }, stay, { endDate: stay.beginDate });
  }
}

/** Sent twice, it asks once. */
export async function askForRespite(tx: Db, visit: HomeVisit, sent: NewRespiteRequest) {
  const asked = { ...sent, childIds: lowered(sent.childIds) };
  const { childIds, ...terms } = asked;
  const [{ id }, providerId] = [terms, visit.home.id];
  await lockChildren(tx, childIds);
  const earlier = await tx.findOneBy(StoredRespiteRequest, { id });
  if (earlier) {
    if (earlier.providerId !== providerId) throw idInUse();
    if (isSame(await takeRequest(tx, visit, id), asked)) return;
    throw new Problem(409, 'This was already saved, without your latest changes. Edit it instead.');
  }
  requireSoundTimes(asked);
  await requireAskable(tx, visit, asked);
  const children = childIds.map((childId) => ({ requestId: id, childId }));
  await tx.insert(StoredRespiteRequest, { ...terms, providerId, askedBy: visit.caller.id });
  await tx.insert(RespiteChild, children);
  await auditStep(tx, visit, id, childIds, 'respite.ask');
  await tellWorker(tx, visit, terms, childIds, 'asked');
}

/**
 * A home said yes to certain children on certain days, so those who are taken off, or all if the days
 * change, lose their offer and their stay, unless it has just the new days. A request that was canceled or declined is asked anew.
 */
export async function changeRequest(tx: Db, visit: HomeVisit, id: string, change: RespiteChange) {
  const { version, childIds: chosen, ...terms } = change;
  const childIds = lowered(chosen);
  const asked = { ...terms, id, childIds };
  const held = await takeRequest(tx, visit, id, childIds);
  if (held.state === 'over') throw new Problem(409, 'This respite is over. Ask for a new one.');
  const isLive = ['asked', 'offered', 'confirmed'].includes(held.state);
  const keepsDays = isSameDays(presentDays(held), asked);
  if (isLive && keepsDays && isSame(held, asked)) return;
  requireSoundTimes(asked);
  await updateVersion(
    tx,
    StoredRespiteRequest,
    { id, version },
    // Whoever could not read the note does not replace it.
    { ...terms, ...(held.note === WITHHELD && { note: undefined }), state: 'asked', reason: null },
  );

  const kept = held.children.filter(
    (child) =>
      isLive && childIds.includes(child.id) && (keepsDays || isSameDays(bookedDays(child), asked)),
  );
  const dropped = held.children.filter((child) => !kept.includes(child));
  await callOff(tx, visit, id, dropped);
  for (const childId of idsOf(dropped)) await tx.delete(RespiteChild, { requestId: id, childId });
  const added = childIds.filter((childId) => !idsOf(kept).includes(childId));
  if (added.length > 0) await requireAskable(tx, visit, { ...asked, childIds: added });
  for (const childId of added) await tx.insert(RespiteChild, { requestId: id, childId });

  if (!isSameDays(held, asked))
    for (const childId of idsOf(kept)) await withdrawForRequest(tx, visit, id, childId);
  if (!hasSameTimes(held, asked) || !isSameDays(held, asked)) {
    await retimeOffers(tx, visit, asked);
    const stays = await staysOf(tx, kept);
    const shown = kept.flatMap((child) => child.stays);
    const retimed = stays.filter((stay) =>
      shown.some((one) => one.id === stay.id && getsNewTimes(one, asked)),
    );
    for (const [host, stay] of new Map(retimed.map((one) => [one.providerId, one]))) {
      const days = { beginDate: stay.beginDate, endDate: stay.endDate ?? asked.endDate };
      if (host) await tellFamily(tx, visit, host, 'retimed', days);
    }
  }
  await takeStock(tx, held.id);
  const concerned = [...new Set([...idsOf(held.children), ...childIds])];
  await auditStep(tx, visit, id, concerned, 'respite.change');
  await tellWorker(tx, visit, asked, concerned, isLive ? 'changed' : 'asked');
}

export async function cancelRequest(tx: Db, visit: HomeVisit, id: string, version: number) {
  const held = await takeRequest(tx, visit, id);
  if (held.state === 'canceled') return;
  if (held.state === 'over') throw new Problem(409, 'This respite is over. Ask for a new one.');
  await updateVersion(tx, StoredRespiteRequest, { id, version }, { state: 'canceled' });
  await callOff(tx, visit, id, held.children);
  await takeStock(tx, held.id);
  if (held.children.some(({ stays }) => stays.length > 0)) await tellOthersOfHome(tx, visit, held);
  await auditStep(tx, visit, id, idsOf(held.children), 'respite.cancel');
  await tellWorker(tx, visit, held, idsOf(held.children), 'canceled');
}

/** A stay that is already booked for some of its children goes on. */
export async function declineRequest(
  tx: Db,
  visit: HomeVisit,
  id: string,
  refusal: RespiteRefusal,
) {
  const { version, reason } = refusal;
  const held = await takeRequest(tx, visit, id);
  if (held.reason === reason) return;
  if (!['asked', 'offered', 'declined'].includes(held.state))
    throw new Problem(409, 'This request no longer waits for an answer.');
  await updateVersion(tx, StoredRespiteRequest, { id, version }, { state: 'declined', reason });
  await stopSeeking(tx, visit, id, held.children);
  await auditStep(tx, visit, id, idsOf(held.children), 'respite.decline');
  const isBooked = held.children.some(({ stays }) => stays.length > 0);
  await tellFamily(tx, visit, visit.home.id, isBooked ? 'restDeclined' : 'declined', held);
}
