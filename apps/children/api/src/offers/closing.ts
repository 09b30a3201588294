import type { Actor, Visit } from '@hearth/server/access';
import {
  and,
  is,
  joinedOn,
  not,
  pick,
  readAll,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { holdOffer, isOpen, isPlacedOtherwise, stateOf, type HeldOffer } from './offer-state';
import { AskedHome, OfferedChild, StoredOffer } from './offer.entities';
import { auditEach, takeOffer } from './take-offer';
import { closingNews, tellHome } from './tell-homes';
import { tellStaff } from './tell-staff';

const whyClosed = {
  confirmed: 'A home has already been confirmed for this offer.',
  undone: 'This offer was confirmed, and the stay was then called off. Reopen it first.',
  passed: 'The last day of this respite has passed.',
  withdrawn: 'This offer was withdrawn.',
  overtaken: 'This offer has closed: a child was placed some other way, or has left care.',
};

export function requireOpen({ state }: HeldOffer): void {
  if (state !== 'open' && state !== 'late') throw new Problem(409, whyClosed[state]);
}

/** A home that said yes may be getting a bed ready, so it hears at once. */
export const withUrgency = <News>(news: News, { answer }: Pick<AskedHome, 'answer'>) => ({
  ...news,
  urgent: answer === 'yes',
});

/** Closes an offer with no home chosen. A home that has got one of its children hears of that instead. */
async function close(tx: Db, actor: Actor, held: HeldOffer, state: 'withdrawn' | 'overtaken') {
  const { id, version } = held;
  await tx.update(StoredOffer, { id }, { state, version: version + 1 });
  await auditEach(tx, actor, held, { action: 'offer.close', details: { state } });
  const [offer, asked] = [rowsOf(StoredOffer), rowsOf(AskedHome)];
  const homes = await readAll(
    tx,
    select(pick(asked, 'providerId', 'answer'))
      .from(asked)
      .innerJoin(offer, joinedOn(is(offer.id, asked.offerId)))
      .where(and(is(offer.id, id), not(isPlacedOtherwise(offer, asked.providerId)))),
  );
  for (const home of homes)
    await tellHome(tx, actor, id, home.providerId, withUrgency(closingNews.closed, home));
  await tellStaff(tx, actor, held, 'closed');
}

export async function withdrawOffer(tx: Db, visit: Visit, id: string): Promise<void> {
  const offer = await takeOffer(tx, visit, id);
  if (offer.state === 'withdrawn') return;
  requireOpen(offer);
  await close(tx, visit, offer, 'withdrawn');
}

function offersOf(childId: string) {
  const [offer, offered] = [rowsOf(StoredOffer), rowsOf(OfferedChild)];
  const ids = select(pick(offer, 'id'))
    .from(offered)
    .innerJoin(offer, joinedOn(is(offer.id, offered.offerId), is(offer.state, 'open')))
    .where(is(offered.childId, childId));
  return { offer, ids };
}

/** After a change to a child's stays. */
export async function closeOvertaken(tx: Db, actor: Actor, childId: string): Promise<void> {
  const { offer, ids } = offersOf(childId);
  for (const { id } of await readAll(tx, ids.where(is(stateOf(offer), 'overtaken')))) {
    const held = await holdOffer(tx, id);
    // A sibling's placement may have closed it while this one waited.
    if (await tx.existsBy(StoredOffer, { id, state: 'open' }))
      await close(tx, actor, held, 'overtaken');
  }
}

/** What was asked for this child is no longer wanted. */
export async function withdrawForRequest(tx: Db, actor: Actor, requestId: string, childId: string) {
  const { offer, ids } = offersOf(childId);
  for (const { id } of await readAll(tx, ids.where(is(offer.requestId, requestId)))) {
    const held = await holdOffer(tx, id);
    if (isOpen(held)) await close(tx, actor, held, 'withdrawn');
  }
}
