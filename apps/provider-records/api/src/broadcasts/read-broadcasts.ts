import type { PageQuery } from '@hearth/contracts';
import { publishedActors } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import { hasLogin, type Visit } from '@hearth/server/access';
import {
  and,
  countRows,
  exists,
  is,
  isNull,
  iso,
  isSet,
  joinedOn,
  lookUp,
  not,
  or,
  pick,
  plain,
  queryPage,
  readOne,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { StoredNotice } from '@hearth/server/notices';
import { sql } from 'kysely';
import { isTheirs } from './audience';
import { Broadcast, BroadcastHome } from './entities';

/** Staff see what they sent, and what any of their homes was sent. */
function broadcastsOf({ caller, reach }: Visit, broadcast: Table<Broadcast>) {
  const told = rowsOf(BroadcastHome);
  const sentIt = is(broadcast.senderId, caller.id);
  const toTheirs = exists(
    select()
      .from(told)
      .where(and(is(told.broadcastId, broadcast.id), isTheirs(reach, told.providerId))),
  );
  return select({
    ...pick(broadcast, 'id', 'text', 'spanish', 'urgent'),
    sentBy: lookUp(publishedActors, 'name', broadcast.senderId),
    sentAt: iso(broadcast.sentAt),
    withdrawnAt: iso(broadcast.withdrawnAt),
    mayWithdraw: and(isNull(broadcast.withdrawnAt), or(sentIt, sql.lit(reach.cases === 'all'))),
  })
    .from(broadcast)
    .where(or(sentIt, toTheirs));
}

export function listBroadcasts(db: Db, visit: Visit, query: PageQuery) {
  const broadcast = rowsOf(Broadcast);
  return queryPage(db, broadcastsOf(visit, broadcast).orderBy(broadcast.sentAt, 'desc'), query);
}

function readBroadcast(db: Db, visit: Visit, id: string) {
  const broadcast = rowsOf(Broadcast);
  return readOne(db, broadcastsOf(visit, broadcast).where(is(broadcast.id, id)));
}

function homesTold({ reach }: Visit, id: string) {
  const [told, notice] = [rowsOf(BroadcastHome), rowsOf(StoredNotice)];
  const readers = select(pick(notice, 'providerId'))
    .from(notice)
    .where(and(is(notice.about, id), isSet(notice.readAt)));
  return {
    told,
    inReach: and(is(told.broadcastId, id), isTheirs(reach, told.providerId)),
    hasRead: sql<boolean>`(${told.providerId} IN ${readers})`,
  };
}

export async function getBroadcast(db: Db, visit: Visit, id: string) {
  const broadcast = await readBroadcast(db, visit, id);
  const { told, inReach, hasRead } = homesTold(visit, id);
  const counts = select({ homes: countRows(), read: countRows(hasRead) })
    .from(told)
    .where(inReach);
  return { ...broadcast, ...(await readOne(db, counts)) };
}

export async function listUnread(db: Db, visit: Visit, id: string, query: PageQuery) {
  await readBroadcast(db, visit, id);
  const { told, inReach, hasRead } = homesTold(visit, id);
  const home = rowsOf(publishedHomes);
  const unread = select({
    ...pick(home, 'id', 'name', 'phone', 'workerName'),
    hasLogin: hasLogin(home.id),
  })
    .from(told)
    .innerJoin(home, joinedOn(is(home.id, told.providerId)))
    .where(and(inReach, not(hasRead)))
    .orderBy(plain(home.name))
    .orderBy(home.id);
  return queryPage(db, unread, query);
}
