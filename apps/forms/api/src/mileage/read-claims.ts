import { publishedStays } from '@hearth/children-contract';
import { can, isAgency, joinNames, READ_CHILDREN, type PageQuery } from '@hearth/contracts';
import { claimReference, formKinds, type Claim } from '@hearth/forms-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { homeInReach, type HomeVisit, type Reach, type Visit } from '@hearth/server/access';
import { servedStates } from '@hearth/server/agency';
import {
  and,
  arrayOf,
  compare,
  derived,
  every,
  is,
  isAmong,
  isAnyOf,
  isNull,
  iso,
  joinedOn,
  lookUp,
  not,
  NULL,
  or,
  pick,
  queryPage,
  readAll,
  readValue,
  rowsOf,
  select,
  unionAll,
  type Db,
  type RowFrom,
  type Table,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { placesIn } from '@hearth/server/places';
import { openRequestOn, type DeskTopic } from '@hearth/server/requests';
import { sql } from 'kysely';
import { draftInReach } from '../filing/draft-sight';
import { StoredDraft } from '../filing/entities';
import { payeeFacts } from './claim-document';
import { Batch, ClaimStep, StoredClaim, StoredRate, StoredTrip } from './entities';
import { flagsOf } from './flags';
import { reachOfPayments, requireClaimInReach, ridersOf, tripInReach } from './riders';

/** Claims as a list shows them. */
function claims(reach: Reach) {
  const [claim, trip] = [rowsOf(StoredClaim), rowsOf(StoredTrip)];
  const childNames = select({
    name: sql<string>`unnest(${ridersOf(reach, claim.providerId, trip).childNames})`,
  })
    .from(trip)
    .distinct()
    .where(is(trip.claimId, claim.id))
    .orderBy('name');
  return select({
    ...pick(claim, 'id', 'providerId', 'createdAt', 'movedAt', 'status', 'total', 'batchId'),
    reference: sql<string>`'M-' || ${claim.number}`,
    childNames: arrayOf(childNames),
  })
    .from(claim)
    .where(homeInReach(reach, claim.providerId));
}

/** With the same columns. */
function draftClaims(reach: Reach) {
  const draft = rowsOf(StoredDraft);
  return select({
    ...pick(draft, 'id', 'providerId'),
    createdAt: draft.savedAt,
    movedAt: draft.savedAt,
    status: sql.lit('draft' as const),
    total: NULL,
    batchId: NULL,
    reference: NULL,
    childNames: sql<string[]>`'{}'`,
  })
    .from(draft)
    .where(
      and(
        is(draft.kind, 'mileage'),
        draftInReach(reach, draft),
        isNull(lookUp(StoredClaim, 'id', draft.id)),
      ),
    );
}

const claimsAndDrafts = (visit: HomeVisit) =>
  unionAll(claims(reachOfPayments(visit)), draftClaims(visit.reach));

const summaries = (claim: Table<RowFrom<typeof claimsAndDrafts>>) =>
  select({
    ...pick(claim, 'id', 'reference', 'status', 'total', 'providerId', 'childNames'),
    enteredAt: iso(claim.createdAt),
    providerName: lookUp(publishedHomes, 'name', claim.providerId),
    openRequestId: openRequestOn(claim.id, claim.providerId),
  }).from(claim);

async function pageOfClaims(db: Db, listing: ReturnType<typeof summaries>, query: PageQuery) {
  const page = await queryPage(db, listing, query);
  const items = page.items.map((claim) => ({
    ...claim,
    children: joinNames(claim.childNames) || null,
  }));
  return { ...page, items };
}

/** Contract Services sees children's names on claims, and a draft is no claim yet. */
export const seesDrafts = ({ caller }: HomeVisit) => can(caller, READ_CHILDREN);

export function listClaims(db: Db, visit: HomeVisit, query: PageQuery) {
  const claim = derived<RowFrom<typeof claimsAndDrafts>>(
    seesDrafts(visit) ? claimsAndDrafts(visit) : claims(reachOfPayments(visit)),
  );
  const listing = summaries(claim)
    .where(is(claim.providerId, visit.home.id))
    .orderBy(not(isAmong(claim.status, ['draft', 'returned'])))
    .orderBy(claim.createdAt, 'desc')
    .orderBy(claim.id);
  return pageOfClaims(db, listing, query);
}

export function listPayable(db: Db, visit: Visit, query: PageQuery) {
  const claim = derived(claims(reachOfPayments(visit)));
  return pageOfClaims(
    db,
    summaries(claim)
      .where(and(is(claim.status, 'approved'), isNull(claim.batchId)))
      .orderBy(claim.movedAt)
      .orderBy(claim.id),
    query,
  );
}

/** Reads what a claim's trips are held against. Only reviewers see flags, so a family is spared this. */
async function flagging(db: Db, home: HomeVisit['home'], claim: StoredClaim, trips: StoredTrip[]) {
  const [driven, other] = [rowsOf(StoredTrip), rowsOf(StoredClaim)];
  const stay = rowsOf(publishedStays);
  // On the day of a move or a respite, either home may have driven.
  const homes = select({ id: stay.providerId.$notNull() })
    .from(stay)
    .where(
      isAnyOf(
        stay.childId,
        trips.flatMap(({ childIds }) => childIds),
      ),
    );
  const ofHome = is(other.providerId, home.id);
  const others = await readAll(
    db,
    select({
      ...pick(driven, 'claimId', 'position', 'date', 'from', 'to', 'childIds'),
      number: other.number,
      ofHome,
    })
      .from(driven)
      .innerJoin(other, joinedOn(is(other.id, driven.claimId)))
      .where(
        and(
          or(ofHome, isAnyOf(other.providerId, arrayOf(homes))),
          compare(other.status, '<>', 'denied'),
          isAnyOf(
            driven.date,
            trips.map(({ date }) => date),
          ),
        ),
      ),
  );
  const stays = await readAll(
    db,
    select(pick(stay, 'childId', 'beginDate', 'endDate'))
      .from(stay)
      .where(is(stay.providerId, home.id)),
  );
  // Once a batch has the claim, nothing can be done about its rate.
  const rates = claim.batchId || claim.status === 'denied' ? [] : await db.find(StoredRate);
  const places = await placesIn([home.state, ...(await servedStates(db))]);
  return (trip: StoredTrip) => flagsOf(trip, stays, others, home.state, rates, places);
}

export async function readClaim(db: Db, visit: HomeVisit, id: string): Promise<Claim | undefined> {
  const { home, caller } = visit;
  const claim = await db.findOneBy(StoredClaim, { id, providerId: home.id });
  if (!claim) return undefined;
  await requireClaimInReach(db, visit, id);
  const own = rowsOf(StoredTrip);
  const trips = await readAll(
    db,
    select({
      ...pick(
        own,
        'claimId',
        'position',
        'date',
        'from',
        'to',
        'miles',
        'roundTrip',
        'authorization',
        'claimedOn',
        'mills',
        'amount',
      ),
      ...ridersOf(reachOfPayments(visit), sql.val(home.id), own),
    })
      .from(own)
      .where(is(own.claimId, id))
      .orderBy(own.position),
  );
  const steps = await db.find(ClaimStep, { where: { claimId: id }, order: { id: 'ASC' } });
  const flags = isAgency(caller) && (await flagging(db, home, claim, trips));
  return {
    ...claim,
    reference: claimReference(claim.number),
    payee: await payeeFacts(db, home),
    paidOn: claim.batchId && (await readValue(db, lookUp(Batch, 'paidOn', claim.batchId))),
    inBatch: claim.batchId !== null,
    trips: trips.map((trip) => ({
      ...trip,
      children: joinNames(trip.childNames),
      flags: flags ? flags(trip) : [],
    })),
    steps: steps.map((step) => ({ ...step, at: step.at.toISOString() })),
  };
}

/** A home's latest different trips, to repeat. */
export function pastTrips(db: Db, visit: HomeVisit) {
  const [trip, claim] = [rowsOf(StoredTrip), rowsOf(StoredClaim)];
  const reach = reachOfPayments(visit);
  const { childIds, purpose } = ridersOf(reach, claim.providerId, trip);
  const alike = [trip.from, trip.to, trip.purpose];
  const latest = derived(
    select({
      ...pick(trip, 'date', 'from', 'to', 'miles', 'roundTrip'),
      ...{ childIds, purpose },
      authorization: NULL,
    })
      .from(trip)
      .distinctOn(alike)
      .innerJoin(claim, joinedOn(is(claim.id, trip.claimId)))
      .where(and(is(claim.providerId, visit.home.id), tripInReach(reach, claim.providerId, trip)))
      .orderBy(sql.join(alike))
      .orderBy(trip.date, 'desc'),
  );
  return readAll(db, select(every(latest)).from(latest).orderBy(latest.date, 'desc').limit(12));
}

export const claimTopic: DeskTopic = {
  topic: formKinds.mileage,
  find: async (db, visit, { rowId }) => ({
    heading: rowId ? found(await readClaim(db, visit, rowId)).reference : undefined,
  }),
};
