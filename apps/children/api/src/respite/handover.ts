import { publishedStays } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { publishedHomes } from '@hearth/provider-records-contract';
import { fullReach, homeInReach, isLivingThere, type Visit } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  lookUp,
  not,
  onlyIf,
  rowsOf,
  select,
  type RowIn,
  type Table,
} from '@hearth/server/database';
import { placeInReach } from '../own-rows';
import type { Requests } from './request-state';

type Stays = Table<RowIn<typeof publishedStays>>;

/** The two homes still have a child to hand over: the stay is not over, and the child has not moved. */
export function isToCome(request: Requests, stay: Stays) {
  const own = rowsOf(publishedStays);
  const living = select()
    .from(own)
    .where(
      and(
        is(own.childId, stay.childId),
        is(own.providerId, request.providerId),
        isLivingThere(own),
      ),
    );
  return and(not(stay.ended), exists(living));
}

/** A booked stay, with the name and the phone number of the `other` of its two homes. */
export function handoverOf(
  visit: Visit,
  request: Requests,
  stay: Stays,
  other: Parameters<typeof placeInReach>[1],
) {
  // A family reaches no other home, and is told of this one all the same.
  const reach = isAgency(visit.caller) ? visit.reach : fullReach;
  return {
    beginDate: stay.beginDate,
    beginTime: onlyIf(is(stay.beginDate, request.beginDate), request.beginTime),
    endDate: stay.endDate.$notNull(),
    endTime: onlyIf(is(stay.endDate, request.endDate), request.endTime),
    otherHome: placeInReach(reach, other),
    phone: onlyIf(
      and(isToCome(request, stay), homeInReach(reach, other.providerId)),
      lookUp(publishedHomes, 'phone', other.providerId),
    ),
  };
}
