import { isDeepStrictEqual } from 'node:util';
import { publishedStays } from '@hearth/children-contract';
import type { Actor } from '@hearth/server/access';
import {
  and,
  arrayOf,
  compare,
  is,
  isAnyOf,
  isSet,
  joinedOn,
  lockFor,
  not,
  onlyIf,
  or,
  pick,
  readAll,
  readOne,
  rowsOf,
  scalar,
  select,
  type Db,
} from '@hearth/server/database';
import { sql } from 'kysely';
import { withdrawForRequest } from '../offers/closing';
import { shareRespiteDays, todayIn } from '../own-rows';
import { isPartlyBooked, isStayOf, livesThere, needsStay, requestState } from './request-state';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';
import { tellFamily } from './tell-of-request';

/** The first and the last day of some stays, as they are noted. */
function spanOf(stays: string[]) {
  const days = stays.flatMap((terms) => terms.split(' ').slice(1)).toSorted();
  return { beginDate: days[0] ?? '', endDate: days.at(-1) ?? '' };
}

/** Notes the stays that a request has now, and says how they differ from those that the family was told of. */
export async function takeStock(tx: Db, id: string) {
  await lockFor(tx, `respite request ${id}`);
  const [request, member, stay] = [
    rowsOf(StoredRespiteRequest),
    rowsOf(RespiteChild),
    rowsOf(publishedStays),
  ];
  const stays = select({
    terms: sql<string>`concat_ws(' ', ${stay.id}, ${stay.beginDate}, ${stay.endDate})`,
  })
    .from(member)
    .innerJoin(stay, joinedOn(isStayOf(request, member, stay)))
    .where(and(is(member.requestId, request.id), livesThere(request, member)))
    .orderBy(stay.id);
  const { told, now, state, partly, providerId, ...asked } = await readOne(
    tx,
    select({
      ...pick(request, 'told', 'providerId', 'beginDate', 'endDate'),
      now: arrayOf(stays),
      state: requestState(request),
      partly: isPartlyBooked(request),
    })
      .from(request)
      .where(is(request.id, id)),
  );
  if (isDeepStrictEqual(told, now)) return undefined;
  await tx.update(StoredRespiteRequest, { id }, { told: now });
  if (state === 'lapsed' || state === 'passed' || state === 'over') return undefined;
  if (now.length === 0) return { providerId, ...spanOf(told), news: 'calledOff' } as const;
  if (partly) return { providerId, ...asked, news: 'partly' } as const;
  if (state !== 'confirmed' && now.length < told.length) {
    const lost = told.filter((one) => !now.includes(one));
    return { providerId, ...spanOf(lost), news: 'partOff' } as const;
  }
  const isWhole = state === 'confirmed' && now.length > told.length;
  return { providerId, ...spanOf(now), news: isWhole ? 'confirmed' : 'changed' } as const;
}

/** A respite on the days that a family asks for answers its request, however it was booked. */
export async function followRequests(tx: Db, actor: Actor, childIds: string[]): Promise<void> {
  const [request, member, stay] = [
    rowsOf(StoredRespiteRequest),
    rowsOf(RespiteChild),
    rowsOf(publishedStays),
  ];
  const booked = select(pick(stay, 'id'))
    .from(stay)
    .where(
      and(
        is(stay.childId, member.childId),
        is(stay.kind, 'Respite'),
        not(stay.ended),
        shareRespiteDays(stay, request),
      ),
    )
    .orderBy(stay.beginDate)
    .limit(1);
  const members = await readAll(
    tx,
    select({
      ...pick(member, 'requestId', 'childId'),
      stayId: onlyIf(and(is(request.state, 'asked'), needsStay(request, member)), scalar(booked)),
      stays: livesThere(request, member),
    })
      .from(member)
      .innerJoin(request, joinedOn(is(request.id, member.requestId)))
      .where(
        and(
          isAnyOf(member.childId, childIds),
          or(isSet(member.stayId), compare(request.endDate, '>=', todayIn(request.providerId))),
        ),
      )
      .orderBy(member.requestId),
  );
  for (const { requestId, childId, stayId, stays } of members) {
    if (stayId) await tx.update(RespiteChild, { requestId, childId }, { stayId, moved: false });
    if (!stays) await withdrawForRequest(tx, actor, requestId, childId);
  }
  for (const id of new Set(members.map(({ requestId }) => requestId))) {
    const change = await takeStock(tx, id);
    if (!change) continue;
    // A form that is open on the earlier days must not take them for new ones.
    await tx.increment(StoredRespiteRequest, { id }, 'version', 1);
    await tellFamily(tx, actor, change.providerId, change.news, { ...change, id });
  }
}
