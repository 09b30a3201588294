import { offerNotices, type OfferAnswer } from '@hearth/children-contract';
import { publishedCovers, publishedSeals, publishedStaff } from '@hearth/gateway-contract';
import { findHome, known, reachesHome, type Actor, type Reach } from '@hearth/server/access';
import {
  and,
  exists,
  hasRows,
  is,
  isAnyOf,
  lookUp,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
  type Operand,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { sql } from 'kysely';
import { In } from 'typeorm';
import { isSealed } from '../openings/is-sealed';
import { offerInReach, someChild, type HeldOffer, type Offers } from './offer-state';
import { AskedHome, StoredOffer } from './offer.entities';
import { idsOf } from './take-offer';
import { offerLink, type News } from './tell-homes';

const WILLING: OfferAnswer[] = ['yes', 'call'];

function isSealedTo(userId: Operand<string>, providerId: Operand<string>) {
  const seal = rowsOf(publishedSeals);
  return exists(
    select()
      .from(seal)
      .where(
        and(is(seal.providerId, providerId), isAnyOf(sql<string>`${userId}::uuid`, seal.staffIds)),
      ),
  );
}

/**
 * Someone sent it or covers whoever did. It is an Admin's too if that one has left, if a child is sealed,
 * or if a home that is sealed to this Admin may take them.
 */
export function waitsOn(userId: Operand<string>, isAdmin: Condition | undefined, offer: Offers) {
  const [{ senderId }, cover, asked] = [offer, rowsOf(publishedCovers), rowsOf(AskedHome)];
  const willing = select()
    .from(asked)
    .where(
      and(
        is(asked.offerId, offer.id),
        or(...WILLING.map((one) => is(asked.answer, one))),
        isSealedTo(userId, asked.providerId),
      ),
    );
  return or(
    is(senderId, userId),
    exists(
      select()
        .from(cover)
        .where(and(is(cover.userId, senderId), is(cover.coverId, userId))),
    ),
    isAdmin &&
      and(
        isAdmin,
        or(
          not(lookUp(publishedStaff, 'working', senderId)),
          someChild(offer, ({ childId }) => isSealed(childId)),
          exists(willing),
        ),
      ),
  );
}

/** Those in whose queue the offer is. For news of one home: if they reach it, and with the Admins of its seal. */
async function followersOf(db: Db, offerId: string, homeId?: string) {
  const [staff, offer] = [rowsOf(publishedStaff), rowsOf(StoredOffer)];
  const isAdmin = sql<boolean>`'Admin' = ANY(${staff.roles})`;
  const concerned = or(
    waitsOn(staff.id, isAdmin, offer),
    homeId !== undefined && and(isAdmin, isSealedTo(staff.id, homeId)),
  );
  const people = await readAll(
    db,
    select(pick(staff, 'id', 'roles'))
      .from(staff, offer)
      .where(and(is(offer.id, offerId), staff.working, concerned)),
  );
  const followers: { id: string; reach: Reach }[] = [];
  for (const person of people) {
    const one = {
      id: person.id,
      reach: await known.reach.answer(db, { ...person, kind: 'staff' }),
    };
    if (homeId && !reachesHome(one.reach, homeId)) continue;
    const seen = select()
      .from(offer)
      .where(and(is(offer.id, offerId), offerInReach(one, offer)));
    if (await hasRows(db, seen)) followers.push(one);
  }
  return followers;
}

const staffNews = {
  yes: { title: { text: 'A home said yes to your offer' }, urgent: true },
  call: { title: { text: 'A home asks you to call about your offer' }, urgent: true },
  no: { title: { text: 'A home said no to your offer' }, urgent: false },
  takenBack: { title: { text: 'A home took back its yes to your offer' }, urgent: true },
  due: { title: { text: 'The deadline of your offer has passed' }, urgent: true },
  confirmed: { title: { text: 'A colleague confirmed a home for your offer' } },
  closed: { title: { text: 'Your offer has closed' } },
} satisfies Record<OfferAnswer, News> & Record<string, News>;

/** Nobody is told of what they did themselves. `homeId` is the home that answered. */
export async function tellStaff(
  tx: Db,
  { caller }: Actor,
  { id, children }: HeldOffer,
  news: keyof typeof staffNews,
  homeId?: string,
) {
  const notice = {
    ...staffNews[news],
    kind: offerNotices,
    link: offerLink(id),
    about: id,
    senderId: caller?.id,
  };
  const followers = await followersOf(tx, id, homeId);
  if (followers.length === 0 && homeId) {
    await notify(
      tx,
      { above: found(await findHome(tx, homeId)), childIds: idsOf(children) },
      notice,
    );
    return;
  }
  // Later news of an offer takes the place of earlier news, and a no must not hide a yes.
  const willing =
    news === 'no' ? await tx.findBy(AskedHome, { offerId: id, answer: In(WILLING) }) : [];
  const users = followers
    .filter(({ reach }) => !willing.some(({ providerId }) => reachesHome(reach, providerId)))
    .map((one) => one.id)
    .filter((userId) => userId !== caller?.id);
  if (users.length > 0) await notify(tx, { users }, notice);
}
