import { publishedStays } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { fullReach, homeInReach, isLivingThere, type Visit } from '@hearth/server/access';
import {
  and,
  coalesce,
  is,
  isNull,
  isSet,
  joinedOn,
  lookUp,
  not,
  onlyIf,
  pick,
  rowsOf,
  scalar,
  select,
} from '@hearth/server/database';
import type { Expression } from 'kysely';
import { OfferedChild, StoredOffer } from '../offers/offer.entities';
import { placeInReach } from '../own-rows';
import { isStayOf, livesThere, type Stays } from './request-state';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

/** The home where a child lives now, if it is one of ours. */
function homeOf(childId: Expression<string>) {
  const own = rowsOf(publishedStays);
  return scalar(
    select(pick(own, 'providerId'))
      .from(own)
      .where(and(is(own.childId, childId), isLivingThere(own)))
      .limit(1),
  );
}

/** The time that the child's home asked for or, with no request, that the offer gave, unless that day was moved. */
function timeOf(stay: Stays, day: 'beginDate' | 'endDate', time: 'beginTime' | 'endTime') {
  const [request, member] = [rowsOf(StoredRespiteRequest), rowsOf(RespiteChild)];
  const [offer, offered] = [rowsOf(StoredOffer), rowsOf(OfferedChild)];
  const asked = select({ time: request[time] })
    .from(member)
    .innerJoin(request, joinedOn(is(request.id, member.requestId), is(request[day], stay[day])))
    .where(and(isStayOf(request, member, stay), livesThere(request, member)))
    .orderBy(request.askedAt, 'desc');
  const given = select({ time: offer[time] })
    .from(offered)
    .innerJoin(offer, joinedOn(is(offer.id, offered.offerId), is(offer[day], stay[day])))
    .where(
      and(is(offered.childId, stay.childId), is(offered.stayId, stay.id), isNull(offer.requestId)),
    );
  return coalesce(scalar(asked.limit(1)), scalar(given.limit(1)));
}

/** A booked stay, as the home that gives it or the child's own sees it: with the name and the number of the other. */
export function handoverOf(visit: Visit, stay: Stays, seenBy: 'host' | Expression<string>) {
  // A family reaches no other home, and is told of this one all the same.
  const reach = isAgency(visit.caller) ? visit.reach : fullReach;
  const own = homeOf(stay.childId);
  const other =
    seenBy === 'host'
      ? { providerId: own, place: lookUp(publishedHomes, 'name', own).$notNull() }
      : stay;
  const isToCome = and(not(stay.ended), seenBy === 'host' ? isSet(own) : is(own, seenBy));
  return {
    ...pick(stay, 'id', 'beginDate'),
    beginTime: timeOf(stay, 'beginDate', 'beginTime'),
    endDate: stay.endDate.$notNull(),
    endTime: timeOf(stay, 'endDate', 'endTime'),
    otherHome: placeInReach(reach, other),
    phone: onlyIf(
      and(isToCome, homeInReach(reach, other.providerId)),
      lookUp(publishedHomes, 'phone', other.providerId),
    ),
  };
}
