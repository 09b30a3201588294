import type { Actor } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  joinedOn,
  or,
  plusDays,
  readAll,
  rowsOf,
  select,
  TODAY,
  type Db,
} from '@hearth/server/database';
import { plannedLines } from '@hearth/server/transfer';
import { closeOvertaken } from '../offers/closing';
import { OfferedChild, StoredOffer } from '../offers/offer.entities';
import { followRequests } from '../respite/follow-requests';
import { RespiteChild, StoredRespiteRequest } from '../respite/respite.entities';
import { lockChildren } from './save-stay';

/** Brings offers and respite requests in line with these children's stays, once a change to those is whole. */
export async function followStays(tx: Db, actor: Actor, childIds: string[]): Promise<void> {
  await followRequests(tx, actor, childIds);
  for (const id of childIds) await closeOvertaken(tx, actor, id);
}

/** The same after an import of children or of stays, for those of its children who are offered or asked for. */
export async function followImport(tx: Db, actor: Actor): Promise<void> {
  const [planned, offer, offered] = [plannedLines(), rowsOf(StoredOffer), rowsOf(OfferedChild)];
  const [request, member] = [rowsOf(StoredRespiteRequest), rowsOf(RespiteChild)];
  const childId = planned.owner.$castTo<string>();
  const isOffered = select()
    .from(offered)
    .innerJoin(offer, joinedOn(is(offer.id, offered.offerId), is(offer.state, 'open')))
    .where(is(offered.childId, childId));
  const isAskedFor = select()
    .from(member)
    .innerJoin(request, joinedOn(is(request.id, member.requestId)))
    .where(and(is(member.childId, childId), compare(request.endDate, '>=', plusDays(TODAY, -1))));
  const children = await readAll(
    tx,
    select({ childId })
      .from(planned)
      .distinct()
      .where(and(planned.writes, or(exists(isOffered), exists(isAskedFor)))),
  );
  const ids = children.map((one) => one.childId);
  await lockChildren(tx, ids);
  await followStays(tx, actor, ids);
}
