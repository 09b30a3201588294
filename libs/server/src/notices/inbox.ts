import { In, IsNull } from 'typeorm';
import type { Db } from '../database/database';
import { OutboxEntry } from '../outbox/outbox';
import { StoredNotice } from './notice.entity';

/** Whoever has opened a record need not also open its notices. */
export async function markNoticesRead(db: Db, userId: string, about: string): Promise<void> {
  await db.update(StoredNotice, { userId, about, readAt: IsNull() }, { readAt: () => 'now()' });
}

/** Takes the notices about a record out of every inbox, with what has not yet been sent of them. */
export async function takeBackNotices(tx: Db, about: string): Promise<void> {
  await tx.delete(StoredNotice, { about });
  await tx.delete(OutboxEntry, { about, queue: In(['mail', 'push', 'text']), doneAt: IsNull() });
}
