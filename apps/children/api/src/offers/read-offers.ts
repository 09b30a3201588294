import { publishedChildren, publishedStays, type Offer } from '@hearth/children-contract';
import type { Page, PageQuery, Phrase } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import {
  checkWarnings,
  publishedCare,
  publishedChecks,
  publishedHomes,
} from '@hearth/provider-records-contract';
import { hasLogin, homeInReach, type Visit } from '@hearth/server/access';
import { audit, AuditEntry } from '@hearth/server/audit';
import {
  ago,
  and,
  coalesce,
  compare,
  hasRows,
  is,
  isAnyOf,
  iso,
  isSet,
  joinedOn,
  jsonListOf,
  listWhere,
  lookUp,
  onlyIf,
  pick,
  queryPage,
  readAll,
  readOne,
  rowsOf,
  scalar,
  select,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { markNoticesRead } from '@hearth/server/notices';
import { sql } from 'kysely';
import { standingOf } from '../children/find-children';
import { isCalledOff, offerInReach, stateOf, type Offers } from './offer-state';
import { AskedHome, OfferedChild, OfferReply, StoredOffer } from './offer.entities';
import { auditEach, visitTo } from './take-offer';

/** What staff and families alike read of an offer. `asBooked`, its days are those of the stay that it led to. */
export function termsOf(offer: Offers, asBooked: Condition) {
  const [offered, stay] = [rowsOf(OfferedChild), rowsOf(publishedStays)];
  function booked(day: 'beginDate' | 'endDate') {
    const days = select({ day: stay[day] })
      .from(offered)
      .innerJoin(stay, joinedOn(is(stay.id, offered.stayId)))
      .where(and(asBooked, is(offered.offerId, offer.id), isSet(offer[day])))
      .orderBy(offered.position)
      .limit(1);
    return coalesce(scalar(days), offer[day]);
  }
  const [beginDate, endDate] = [booked('beginDate').$notNull(), booked('endDate')];
  return {
    ...pick(offer, 'id', 'kind'),
    ...{ beginDate, endDate },
    beginTime: onlyIf(is(offer.beginDate, beginDate), offer.beginTime),
    endTime: onlyIf(is(offer.endDate, endDate), offer.endTime),
    senderName: lookUp(publishedActors, 'name', offer.senderId).$notNull(),
    sentAt: iso(offer.sentAt),
    deadline: iso(offer.deadline),
  };
}

export const saidIn = (reply: Table<OfferReply>) => ({
  ...pick(reply, 'answer', 'reason', 'byPhone'),
  byName: lookUp(publishedActors, 'name', reply.byId).$notNull(),
  at: iso(reply.at),
});

function offersFor({ caller, reach }: Visit, id?: string) {
  const [offer, offered, asked] = [rowsOf(StoredOffer), rowsOf(OfferedChild), rowsOf(AskedHome)];
  const [home, reply] = [rowsOf(publishedHomes), rowsOf(OfferReply)];
  const homes = select({
    list: jsonListOf(
      {
        ...pick(home, 'id', 'name', 'phone', 'today'),
        ...pick(asked, 'seen', 'answer'),
        hasLogin: hasLogin(home.id),
        checkWarnings: sql<Phrase[]>`'[]'::jsonb`,
        chosen: coalesce(is(offer.chosenId, home.id), false),
        log: listWhere(
          { ...saidIn(reply), note: reply.note },
          reply,
          and(is(reply.offerId, offer.id), is(reply.providerId, home.id)),
          sql`${reply.at} DESC`,
        ),
      },
      // By name, so that no button moves from under a thumb as answers arrive.
      home.name,
      home.id,
    ),
  })
    .from(asked)
    .innerJoin(home, joinedOn(is(home.id, asked.providerId)))
    .where(and(is(asked.offerId, offer.id), homeInReach(reach, home.id)));
  return select({
    ...termsOf(offer, isSet(offer.chosenId)),
    ...pick(offer, 'version', 'requestId', 'length', 'school', 'note'),
    state: stateOf(offer),
    children: listWhere(
      {
        ...pick(offered, 'age', 'gender', 'strengths', 'needs', 'rate'),
        id: offered.childId,
        name: lookUp(publishedChildren, 'name', offered.childId).$notNull(),
        calledOff: isCalledOff(offered),
      },
      offered,
      is(offered.offerId, offer.id),
      offered.position,
    ),
    homes: scalar(homes).$notNull(),
  })
    .from(offer)
    .where(and(id && is(offer.id, id), offerInReach({ id: caller.id, reach }, offer)))
    .orderBy(compare(offer.state, '<>', 'open'))
    .orderBy(offer.sentAt, 'desc');
}

export async function listOffers(db: Db, visit: Visit, query: PageQuery): Promise<Page<Offer>> {
  const page = await queryPage(db, offersFor(visit), query);
  await audit(db, visit, { action: 'child.search', section: 'offers' });
  return page;
}

async function withChecks(db: Db, homes: Offer['homes']) {
  const [checks, care] = [rowsOf(publishedChecks), rowsOf(publishedCare)];
  const counts = await readAll(
    db,
    select({
      ...pick(checks, 'providerId', 'items', 'missing', 'lapsed', 'failed', 'denied'),
      licensed: care.licensed,
    })
      .from(checks)
      .innerJoin(care, joinedOn(is(care.providerId, checks.providerId)))
      .where(
        isAnyOf(
          checks.providerId,
          homes.map(({ id }) => id),
        ),
      ),
  );
  return homes.map((home) => ({
    ...home,
    checkWarnings: counts
      .filter(({ providerId }) => providerId === home.id)
      .flatMap((one) => [
        ...(one.licensed ? [] : [{ text: 'It has no license in force' }]),
        ...checkWarnings(one, one.licensed),
      ]),
  }));
}

/** Its screen asks every few seconds, so the trail has one line for a quarter of an hour of watching. */
export async function readOffer(db: Db, visit: Visit, id: string): Promise<Offer> {
  const offer = await readOne(db, offersFor(visit, id));
  const entry = rowsOf(AuditEntry);
  const lately = select()
    .from(entry)
    .where(
      and(
        is(entry.subjectId, id),
        is(entry.actorId, visit.caller.id),
        is(entry.action, 'child.read'),
        compare(entry.at, '>', ago('15 minutes')),
      ),
    );
  if (!(await hasRows(db, lately))) {
    const children = offer.children.map((child) => ({ childId: child.id }));
    await auditEach(db, visit, { id, children }, { action: 'child.read', section: 'offers' });
  }
  await markNoticesRead(db, visit.caller.id, id);
  return { ...offer, homes: await withChecks(db, offer.homes) };
}

export async function readStandings(db: Db, visit: Visit, id: string) {
  const items = [];
  for (const child of (await readOffer(db, visit, id)).children) {
    await visitTo(db, visit, child.id);
    items.push(await standingOf(db, visit.reach, child.id));
  }
  return { items };
}
