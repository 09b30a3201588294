import type { NoticeKind } from '@hearth/contracts';
import { sql } from 'kysely';
import { In, IsNull } from 'typeorm';
import type { Db } from '../database/database';
import { execute } from '../database/read';
import { ago, and, compare, is, isAnyOf, isNull, not, or } from '../database/sql';
import { rowsOf } from '../database/tables';
import { OutboxEntry } from '../outbox/outbox';
import { StoredNotice } from './notice.entity';

/** Whoever has opened a record need not also open its notices. */
export async function markNoticesRead(db: Db, userId: string, about: string): Promise<void> {
  await db.update(StoredNotice, { userId, about, readAt: IsNull() }, { readAt: () => 'now()' });
}

/** For what is no longer so, whoever was told. */
export async function outdateNotices(
  db: Db,
  about: string,
  { name: kind }: NoticeKind,
): Promise<void> {
  await db.update(StoredNotice, { about, kind, readAt: IsNull() }, { readAt: () => 'now()' });
}

/** Only the latest news of a record is unread, and so is still pushed. What is urgent first has its minute to go out. */
export function supersede(tx: Db, about: string, userIds: string[]): Promise<void> {
  const notice = rowsOf(StoredNotice);
  const earlier = and(
    is(notice.about, about),
    isAnyOf(notice.userId, userIds),
    isNull(notice.readAt),
    or(not(notice.urgent), compare(notice.createdAt, '<', ago('1 minute'))),
  );
  return execute(tx, sql`UPDATE ${notice} SET read_at = now() WHERE ${earlier}`);
}

/** Takes the notices about a record out of every inbox, with what has not yet been sent of them. */
export async function takeBackNotices(tx: Db, about: string): Promise<void> {
  await tx.delete(StoredNotice, { about });
  await tx.delete(OutboxEntry, { about, queue: In(['mail', 'push', 'text']), doneAt: IsNull() });
}
