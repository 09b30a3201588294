// Where an offer stands is worked out as it is read, so an import or the clock can never leave it wrong.
import { publishedStays, type OfferState } from '@hearth/children-contract';
import { childInReach, nameInReach, type Reach } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  isSet,
  joinedOn,
  lockFor,
  not,
  NOW,
  or,
  readOne,
  rowsOf,
  select,
  type Columns,
  type Condition,
  type Db,
  type Operand,
  type Table,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { childRows, hasLeftCare, shareRespiteDays, todayIn } from '../own-rows';
import { OfferedChild, StoredOffer } from './offer.entities';

export type Offers = Table<StoredOffer>;

export function someChild(offer: Offers, holds: (offered: Table<OfferedChild>) => Condition) {
  const offered = rowsOf(OfferedChild);
  return exists(
    select()
      .from(offered)
      .where(and(is(offered.offerId, offer.id), holds(offered))),
  );
}

/** A child has got the stay that was sought some other way: anywhere or in this home, and any child or this one. */
export function isPlacedOtherwise(
  offer: Offers,
  providerId?: Operand<string>,
  childId?: Operand<string>,
) {
  const [stay, offered] = [rowsOf(publishedStays), rowsOf(OfferedChild)];
  return exists(
    select()
      .from(offered)
      .innerJoin(stay, joinedOn(is(stay.childId, offered.childId), is(stay.kind, offer.kind)))
      .where(
        and(
          is(offered.offerId, offer.id),
          not(stay.ended),
          providerId && is(stay.providerId, providerId),
          childId && is(stay.childId, childId),
          sql`CASE ${offer.kind} WHEN 'Primary' THEN ${stay.id} IS DISTINCT FROM ${offered.replaces}
            ELSE ${shareRespiteDays(stay, offer)} END`,
        ),
      ),
  );
}

function hasLeft({ childId }: Table<OfferedChild>) {
  const child = childRows();
  return exists(
    select()
      .from(child)
      .where(and(is(child.id, childId), hasLeftCare(child))),
  );
}

/** The stay that was booked for this child has not been undone or canceled, or, with `toCome`, ended. */
export function stayHolds({ stayId }: Columns<{ stayId: string | null }>, toCome = false) {
  const stay = rowsOf(publishedStays);
  return exists(
    select()
      .from(stay)
      .where(and(is(stay.id, stayId), toCome && not(stay.ended))),
  );
}

export const isCalledOff = (child: Columns<{ stayId: string | null }>) =>
  and(isSet(child.stayId), not(stayHolds(child)));

export const stateOf = (offer: Offers) => sql<OfferState>`CASE
  WHEN ${offer.state} = 'confirmed' AND NOT ${someChild(offer, stayHolds)} THEN 'undone'
  WHEN ${offer.state} <> 'open' THEN ${offer.state}
  WHEN ${or(isPlacedOtherwise(offer), someChild(offer, hasLeft))} THEN 'overtaken'
  WHEN ${compare(offer.endDate, '<', todayIn())} THEN 'passed'
  WHEN ${compare(offer.deadline, '<=', NOW)} THEN 'late'
  ELSE 'open' END`;

/** Staff can still confirm a home, also past the deadline. */
export const isUndecided = (offer: Offers) =>
  sql<boolean>`(${offer.state} = 'open' AND ${stateOf(offer)} IN ('open', 'late'))`;

/**
 * Staff see an offer if they reach all its children. Confirming may take a child out of a worker's
 * caseload, so whoever sent or confirmed it goes on seeing it unless a child is sealed.
 */
export const offerInReach = ({ id, reach }: { id: Operand<string>; reach: Reach }, offer: Offers) =>
  not(
    someChild(
      offer,
      ({ childId }) =>
        sql`${or(
          childInReach(reach, childId),
          and(or(is(offer.senderId, id), is(offer.confirmedBy, id)), nameInReach(reach, childId)),
        )} IS NOT TRUE`,
    ),
  );

export interface HeldOffer extends Omit<StoredOffer, 'state'> {
  state: OfferState;
  children: OfferedChild[];
}

export const childrenOf = (db: Db, offerId: string) =>
  db.find(OfferedChild, { where: { offerId }, order: { position: 'ASC' } });

/** An offer, which nobody else answers or changes until the commit. Lock any children first. */
export async function holdOffer(tx: Db, id: string): Promise<HeldOffer> {
  await lockFor(tx, `offer ${id.toLowerCase()}`);
  const offer = rowsOf(StoredOffer);
  const { state } = await readOne(
    tx,
    select({ state: stateOf(offer) })
      .from(offer)
      .where(is(offer.id, id)),
  );
  const stored = await tx.findOneByOrFail(StoredOffer, { id });
  return { ...stored, state, children: await childrenOf(tx, id) };
}

export const isOpen = ({ state }: Pick<HeldOffer, 'state'>) => state === 'open' || state === 'late';
