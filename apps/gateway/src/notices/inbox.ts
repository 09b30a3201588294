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
  prepared,
  readOne,
  rowsOf,
  select,
  type Db,
  type Operand,
  type Table,
} from '@hearth/server/database';
import { markNoticesRead, StoredNotice } from '@hearth/server/notices';
import { sql, type Expression } from 'kysely';
import { User } from '../accounts/account.entities';
import { Seal } from '../reach/entities';

/** What told of a home that has since been sealed from them is gone with it. */
function isFor(userId: Operand<string>, isStaff: boolean, notice: Table<StoredNotice>) {
  const seal = rowsOf(Seal);
  const barring = select()
    .from(seal)
    .where(and(is(seal.providerId, notice.providerId), not(isAnyOf(notice.userId, seal.staffIds))));
  return and(is(notice.userId, userId), isStaff && not(exists(barring)));
}

const isOwn = ({ caller }: Visit, notice: Table<StoredNotice>) =>
  isFor(caller.id, isAgency(caller), notice);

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

const unreadOf = (isStaff: boolean) =>
  prepared((userId: Expression<string>) => {
    const notice = rowsOf(StoredNotice);
    return select({
      ...pick(notice, 'id', 'link'),
      banner: onlyIf(
        and(notice.urgent, notice.bulk, compare(notice.createdAt, '>', ago('3 days'))),
        notice.text,
      ),
    })
      .from(notice)
      .where(and(isFor(userId, isStaff, notice), isNull(notice.readAt)))
      .orderBy(notice.createdAt, 'desc')
      .orderBy(notice.id)
      .limit(MOST_UNREAD);
  });
const [unreadOfStaff, unreadOfOthers] = [unreadOf(true), unreadOf(false)];

const yetToChoose = prepared((id: Expression<string>) => {
  const user = rowsOf(User);
  return select()
    .from(user)
    .where(and(is(user.id, id), not(user.choseChannels)));
});

/** Every open screen asks for this every ten seconds. */
export async function unreadNotices(db: Db, { caller }: Visit) {
  return {
    items: await (isAgency(caller) ? unreadOfStaff : unreadOfOthers)(db, caller.id),
    toBeAsked: isFamily(caller) && (await yetToChoose(db, caller.id)).length > 0,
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
