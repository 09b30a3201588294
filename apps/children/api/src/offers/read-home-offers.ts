import type { HomeOffer } from '@hearth/children-contract';
import { isAgency, type Page, type PageQuery } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  is,
  isSet,
  joinedOn,
  listWhere,
  onlyIf,
  or,
  pick,
  queryPage,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { markNoticesRead } from '@hearth/server/notices';
import { sql } from 'kysely';
import {
  childrenOf,
  isCalledOff,
  isPlacedOtherwise,
  isUndecided,
  offerInReach,
  someChild,
  stateOf,
  stayHolds,
} from './offer-state';
import { AskedHome, OfferedChild, OfferReply, StoredOffer } from './offer.entities';
import { saidIn, termsOf } from './read-offers';
import { auditEach } from './take-offer';

/** Nothing here reads a child's record, or tells of another home. */
function offersTo({ caller, reach, home }: HomeVisit, id?: string) {
  const [offer, offered, asked] = [rowsOf(StoredOffer), rowsOf(OfferedChild), rowsOf(AskedHome)];
  const reply = rowsOf(OfferReply);
  const chosen = is(offer.chosenId, asked.providerId);
  const outcome = sql<HomeOffer['outcome']>`CASE ${stateOf(offer)}
    WHEN 'open' THEN 'open' WHEN 'late' THEN 'late'
    WHEN 'confirmed' THEN CASE WHEN ${chosen} THEN 'yours' ELSE 'elsewhere' END
    WHEN 'undone' THEN CASE WHEN ${chosen} THEN 'calledOff' ELSE 'closed' END
    WHEN 'overtaken' THEN CASE WHEN ${isPlacedOtherwise(offer, asked.providerId)} THEN 'direct' ELSE 'closed' END
    ELSE 'closed' END`;
  const inFull = or(
    isUndecided(offer),
    and(
      chosen,
      someChild(offer, (one) => stayHolds(one, true)),
    ),
  );
  return select({
    ...termsOf(offer, chosen),
    outcome,
    today: sql<string>`${home.today}::text`,
    length: onlyIf(inFull, offer.length),
    school: onlyIf(inFull, offer.school),
    note: onlyIf(inFull, offer.note),
    children: listWhere(
      {
        ...pick(offered, 'age', 'gender'),
        strengths: onlyIf(inFull, offered.strengths),
        needs: onlyIf(inFull, offered.needs),
        rate: onlyIf(inFull, offered.rate),
        calledOff: and(isSet(offer.chosenId), chosen, isCalledOff(offered)),
        direct: and(
          is(stateOf(offer), 'overtaken'),
          isPlacedOtherwise(offer, asked.providerId, offered.childId),
        ),
      },
      offered,
      is(offered.offerId, offer.id),
      offered.position,
    ),
    answer: asked.answer,
    log: listWhere(
      saidIn(reply),
      reply,
      and(is(reply.offerId, offer.id), is(reply.providerId, asked.providerId), isSet(reply.answer)),
      sql`${reply.at} DESC`,
    ),
  })
    .from(asked)
    .innerJoin(offer, joinedOn(is(offer.id, asked.offerId)))
    .where(
      and(
        is(asked.providerId, home.id),
        id && is(offer.id, id),
        isAgency(caller) && offerInReach({ id: caller.id, reach }, offer),
      ),
    )
    .orderBy(compare(offer.state, '<>', 'open'))
    .orderBy(offer.sentAt, 'desc');
}

export const listHomeOffers = (
  db: Db,
  visit: HomeVisit,
  query: PageQuery,
): Promise<Page<HomeOffer>> => queryPage(db, offersTo(visit), query);

/** The worker sees that the family has opened it. */
export async function readHomeOffer(tx: Db, visit: HomeVisit, id: string): Promise<HomeOffer> {
  const offer = await readOne(tx, offersTo(visit, id));
  if (isAgency(visit.caller)) return offer;
  const providerId = visit.home.id;
  const { affected } = await tx.update(
    AskedHome,
    { offerId: id, providerId, seen: false },
    { seen: true },
  );
  if (affected) {
    const children = await childrenOf(tx, id);
    await auditEach(tx, visit, { id, children }, { action: 'offer.see', providerId });
  }
  await markNoticesRead(tx, visit.caller.id, id);
  return offer;
}
