// Where a request stands is worked out from its children's stays, so no change to those can leave it wrong.
import { publishedStays, type RespiteRequest } from '@hearth/children-contract';
import { caseInReach, type Reach } from '@hearth/server/access';
import {
  and,
  coalesce,
  compare,
  derived,
  exists,
  is,
  isSet,
  joinedOn,
  jsonOf,
  lookUp,
  not,
  or,
  pick,
  readAll,
  rowsOf,
  scalar,
  select,
  type Condition,
  type Db,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { sql } from 'kysely';
import { isUndecided, stayHolds } from '../offers/offer-state';
import { OfferedChild, StoredOffer } from '../offers/offer.entities';
import { placementRows, shareRespiteDays, todayIn } from '../own-rows';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

export type Requests = Table<StoredRespiteRequest>;
export type Members = Table<RespiteChild>;
export type Stays = Table<RowIn<typeof publishedStays>>;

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

/** The stay that was booked for the child and, while that holds, any further ones on the request's days. */
export const isStayOf = (request: Requests, member: Members, stay: Stays) =>
  and(
    is(stay.childId, member.childId),
    is(stay.kind, 'Respite'),
    or(is(stay.id, member.stayId), and(stayHolds(member), shareRespiteDays(stay, request))),
  );

function someStay(request: Requests, member: Members, holds: (stay: Stays) => Condition) {
  const stay = rowsOf(publishedStays);
  return exists(
    select()
      .from(stay)
      .where(and(isStayOf(request, member, stay), holds(stay))),
  );
}

/** A stay that was ended early was booked for longer, and leaves nothing to arrange. */
function bookedUntil({ id, endDate }: Stays) {
  const row = placementRows();
  const planned = select(pick(row, 'plannedEnd'))
    .from(row)
    .where(and(is(row.id, id), row.closed));
  return sql<string>`greatest(${endDate}, ${scalar(planned)})`;
}

/**
 * Of a child who is booked for part of the days, the first run of nights that is still to come and has no
 * stay. A whole stay that staff have moved to other days leaves none.
 */
export function restOf(request: Requests, member: Members) {
  const { beginDate, endDate } = request;
  const isInPlace = someStay(request, member, (stay) =>
    and(
      is(stay.id, member.stayId),
      shareRespiteDays(stay, request),
      not(
        and(
          member.moved,
          sql`${bookedUntil(stay)} - ${stay.beginDate} >= ${endDate} - ${beginDate}`,
        ),
      ),
    ),
  );
  const nights = derived(
    select({
      day: sql<string>`generate_series(greatest(${beginDate}, ${todayIn(request.providerId)}), ${endDate} - 1, '1 day')::date`,
    }).from(),
  );
  const isBooked = someStay(request, member, (stay) =>
    and(compare(stay.beginDate, '<=', nights.day), compare(bookedUntil(stay), '>', nights.day)),
  );
  const next = rowsOf(publishedStays);
  const nextBegins = select(pick(next, 'beginDate'))
    .from(next)
    .where(and(isStayOf(request, member, next), compare(next.beginDate, '>', nights.day)))
    .orderBy(next.beginDate)
    .limit(1);
  return scalar(
    select({
      days: jsonOf({
        beginDate: nights.day,
        endDate: sql<string>`least(${endDate}, ${scalar(nextBegins)})`,
      }),
    })
      .from(nights)
      .where(and(isInPlace, livesThere(request, member), not(isBooked)))
      .orderBy(nights.day)
      .limit(1),
  );
}

export const isPartlyBooked = (request: Requests) =>
  someChild(request, (member) => isSet(restOf(request, member)));

export const lacksDays = (request: Requests, member: Members) =>
  or(not(stayHolds(member)), isSet(restOf(request, member)));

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
      some((one) => and(lacksDays(request, one), not(isOffered(one)))),
    )} THEN 'asked'
    WHEN ${and(
      wanted,
      some((one) => lacksDays(request, one)),
    )} THEN 'offered'
    WHEN ${some((one) => someStay(request, one, ({ ended }) => not(ended)))} THEN 'confirmed'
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

/** An offer for a request must be for what the family still asks: its days or, beside a stay, the rest of them. */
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
          livesThere(request, member),
          lacksDays(request, member),
          or(
            and(is(request.beginDate, days.beginDate), is(request.endDate, days.endDate)),
            and(
              stayHolds(member),
              compare(request.beginDate, '<=', days.beginDate),
              compare(request.endDate, '>=', days.endDate),
            ),
          ),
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
