// Where a request stands is worked out from its children's stays, so no change to those can leave it wrong.
import { publishedStays, type RespiteRequest } from '@hearth/children-contract';
import { caseInReach, type Reach } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  exists,
  is,
  joinedOn,
  lookUp,
  not,
  pick,
  readAll,
  rowsOf,
  select,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { sql } from 'kysely';
import { isUndecided, stayHolds } from '../offers/offer-state';
import { OfferedChild, StoredOffer } from '../offers/offer.entities';
import { todayIn } from '../own-rows';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

export type Requests = Table<StoredRespiteRequest>;
export type Members = Table<RespiteChild>;

function someChild(request: Requests, holds: (member: Members) => Condition) {
  const member = rowsOf(RespiteChild);
  return exists(
    select()
      .from(member)
      .where(and(is(member.requestId, request.id), holds(member))),
  );
}

/** The child lives in the asking home when the respite begins. */
export function livesThere(request: Requests, { childId, stayId }: Members) {
  const own = rowsOf(publishedStays);
  const day = coalesce(lookUp(publishedStays, 'beginDate', stayId), request.beginDate);
  return exists(
    select()
      .from(own)
      .where(
        and(
          is(own.childId, childId),
          is(own.providerId, request.providerId),
          is(own.kind, 'Primary'),
          sql`daterange(${own.beginDate}, ${own.endDate}) @> ${day}`,
        ),
      ),
  );
}

export const needsStay = (request: Requests, member: Members) =>
  and(livesThere(request, member), not(stayHolds(member)));

function isOffered({ requestId, childId }: Members) {
  const [offer, offered] = [rowsOf(StoredOffer), rowsOf(OfferedChild)];
  return exists(
    select()
      .from(offer)
      .innerJoin(offered, joinedOn(is(offered.offerId, offer.id), is(offered.childId, childId)))
      .where(and(is(offer.requestId, requestId), isUndecided(offer))),
  );
}

export function requestState(request: Requests) {
  const some = (holds: (member: Members) => Condition) =>
    someChild(request, (member) => and(livesThere(request, member), holds(member)));
  const wanted = and(
    is(request.state, 'asked'),
    compare(request.endDate, '>=', todayIn(request.providerId)),
  );
  return sql<RespiteRequest['state']>`CASE
    WHEN ${and(
      wanted,
      some((one) => and(not(stayHolds(one)), not(isOffered(one)))),
    )} THEN 'asked'
    WHEN ${and(
      wanted,
      some((one) => not(stayHolds(one))),
    )} THEN 'offered'
    WHEN ${some((one) => stayHolds(one, true))} THEN 'confirmed'
    WHEN ${some((one) => stayHolds(one))} THEN 'over'
    WHEN ${request.state} <> 'asked' THEN ${request.state}
    WHEN ${some(() => sql.lit(true))} THEN 'passed'
    ELSE 'lapsed' END`;
}

/** Its note may be about any of its children, so it takes reaching them all. */
export const requestInReach = (reach: Reach, request: Requests) =>
  not(
    someChild(request, ({ childId }) =>
      not(caseInReach(reach, { providerId: request.providerId, childId })),
    ),
  );

type Days = Pick<StoredOffer, 'beginDate' | 'endDate'>;

/** An offer for a request must be for what the family still asks. */
export async function requireWaiting(db: Db, id: string, days: Days, childIds: string[]) {
  const [request, member] = [rowsOf(StoredRespiteRequest), rowsOf(RespiteChild)];
  const waiting = await readAll(
    db,
    select(pick(member, 'childId'))
      .from(request)
      .innerJoin(member, joinedOn(is(member.requestId, request.id)))
      .where(
        and(
          is(request.id, id),
          is(request.state, 'asked'),
          is(request.beginDate, days.beginDate),
          is(request.endDate, days.endDate),
          needsStay(request, member),
        ),
      ),
  );
  if (!childIds.every((childId) => waiting.some((one) => one.childId === childId))) {
    throw new Problem(
      409,
      'This is no longer what the family asks for. Open its respite request again.',
    );
  }
}
