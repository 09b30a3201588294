import { isAgency, isFamily, type PageQuery } from '@hearth/contracts';
import { MOST_UNREAD } from '@hearth/gateway-contract';
import { publishedHomes } from '@hearth/provider-records-contract';
import type { Visit } from '@hearth/server/access';
import {
  ago,
  and,
  compare,
  execute,
  exists,
  is,
  isAnyOf,
  isNull,
  iso,
  isSet,
  lookUp,
  not,
  NULL,
  onlyIf,
  pick,
  queryPage,
  readAll,
  readOne,
  rowsOf,
  select,
  type Db,
  type Table,
} from '@hearth/server/database';
import { markNoticesRead, StoredNotice } from '@hearth/server/notices';
import { sql } from 'kysely';
import { User } from '../accounts/account.entities';
import { Seal } from '../reach/entities';

/** What told of a home that has since been sealed from them is gone with it. */
function isOwn({ caller }: Visit, notice: Table<StoredNotice>) {
  const seal = rowsOf(Seal);
  const barring = select()
    .from(seal)
    .where(and(is(seal.providerId, notice.providerId), not(isAnyOf(notice.userId, seal.staffIds))));
  return and(is(notice.userId, caller.id), isAgency(caller) && not(exists(barring)));
}

const inboxOf = (visit: Visit, notice: Table<StoredNotice>) =>
  select({
    ...pick(notice, 'id', 'kind', 'title', 'text', 'link', 'urgent', 'about'),
    homeName: isAgency(visit.caller) ? lookUp(publishedHomes, 'name', notice.providerId) : NULL,
    createdAt: iso(notice.createdAt),
    read: isSet(notice.readAt),
  })
    .from(notice)
    .where(isOwn(visit, notice));

export function listNotices(db: Db, visit: Visit, query: PageQuery) {
  const notice = rowsOf(StoredNotice);
  const newestFirst = inboxOf(visit, notice).orderBy(notice.createdAt, 'desc').orderBy(notice.id);
  return queryPage(db, newestFirst, query);
}

export async function unreadNotices(db: Db, visit: Visit) {
  const { caller } = visit;
  const notice = rowsOf(StoredNotice);
  const unread = select({
    ...pick(notice, 'id', 'link'),
    banner: onlyIf(
      and(notice.urgent, notice.bulk, compare(notice.createdAt, '>', ago('3 days'))),
      notice.text,
    ),
  })
    .from(notice)
    .where(and(isOwn(visit, notice), isNull(notice.readAt)))
    .orderBy(notice.createdAt, 'desc')
    .orderBy(notice.id)
    .limit(MOST_UNREAD);
  return {
    items: await readAll(db, unread),
    toBeAsked:
      isFamily(caller) && (await db.existsBy(User, { id: caller.id, choseChannels: false })),
  };
}

/**
 * The other notices about the same record count as read with it. Caregivers who share a phone get one text,
 * so another's id opens the caller's own notice that leads to the same place.
 */
export async function openNotice(db: Db, visit: Visit, id: string) {
  const notice = rowsOf(StoredNotice);
  const alike = and(
    is(notice.link, lookUp(StoredNotice, 'link', id)),
    sql`${notice.about} IS NOT DISTINCT FROM ${lookUp(StoredNotice, 'about', id)}`,
  );
  const opened = await readOne(
    db,
    inboxOf(visit, notice)
      .where(alike)
      .orderBy(is(notice.id, id), 'desc')
      .orderBy(notice.createdAt, 'desc')
      .limit(1),
  );
  if (opened.about) await markNoticesRead(db, visit.caller.id, opened.about);
  else if (!opened.read) await db.update(StoredNotice, opened.id, { readAt: () => 'now()' });
  return { ...opened, read: true };
}

export function readThrough(db: Db, visit: Visit, id: string) {
  const notice = rowsOf(StoredNotice);
  const seen = and(
    isOwn(visit, notice),
    isNull(notice.readAt),
    compare(notice.createdAt, '<=', lookUp(StoredNotice, 'createdAt', id)),
  );
  return execute(db, sql`UPDATE ${notice} SET read_at = now() WHERE ${seen}`);
}
