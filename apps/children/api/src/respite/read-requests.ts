import { publishedStays, type RespiteRequest } from '@hearth/children-contract';
import { isAgency, type Page, type PageQuery } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import { nameKnownTo, unlessSealed, type HomeVisit } from '@hearth/server/access';
import {
  and,
  compare,
  is,
  listWhere,
  lookUp,
  not,
  NULL,
  onlyIf,
  pick,
  queryPage,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { isCalledOff, isUndecided } from '../offers/offer-state';
import { StoredOffer } from '../offers/offer.entities';
import { handoverOf } from './handover';
import { isStayOf, livesThere, requestInReach, requestState, restOf } from './request-state';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

function requestsOf(visit: HomeVisit, id?: string) {
  const { caller, reach, home } = visit;
  const [request, member] = [rowsOf(StoredRespiteRequest), rowsOf(RespiteChild)];
  const [stay, offer] = [rowsOf(publishedStays), rowsOf(StoredOffer)];
  const name = nameKnownTo(request.providerId, member.childId).$notNull();
  const open = select(pick(offer, 'id'))
    .from(offer)
    .where(and(is(offer.requestId, request.id), isUndecided(offer)))
    .limit(1);
  const isPast = compare(request.endDate, '<', home.today);
  return select({
    ...pick(request, 'id', 'version', 'beginDate', 'beginTime', 'endDate', 'endTime', 'reason'),
    note: unlessSealed(reach, request.providerId, request.note),
    state: requestState(request),
    askedBy: lookUp(publishedActors, 'name', request.askedBy).$notNull(),
    offerId: isAgency(caller) ? scalar(open) : NULL,
    children: listWhere(
      {
        id: member.childId,
        name,
        left: not(livesThere(request, member)),
        calledOff: isCalledOff(member),
        stays: listWhere(
          handoverOf(visit, stay, request.providerId),
          stay,
          and(isStayOf(request, member, stay), livesThere(request, member)),
          stay.beginDate,
        ),
        rest: restOf(request, member),
      },
      member,
      is(member.requestId, request.id),
      name,
    ),
  })
    .from(request)
    .where(
      and(
        is(request.providerId, home.id),
        id && is(request.id, id),
        requestInReach(reach, request),
      ),
    )
    .orderBy(isPast)
    .orderBy(onlyIf(not(isPast), request.beginDate))
    .orderBy(request.beginDate, 'desc')
    .orderBy(request.id);
}

/** The next first, and then those that are past. */
export const listRequests = (
  db: Db,
  visit: HomeVisit,
  query: PageQuery,
): Promise<Page<RespiteRequest>> => queryPage(db, requestsOf(visit), query);

export const findRequest = (db: Db, visit: HomeVisit, id: string): Promise<RespiteRequest> =>
  readOne(db, requestsOf(visit, id));
