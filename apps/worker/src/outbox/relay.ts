import { OutboxEntry, type Db, type QueueName } from '@hearth/server';
import { IsNull } from 'typeorm';

/** An entry that is not done this long after it was handed over is handed over again. */
const LEASE_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 60;

/** Takes the entries that are due, so that no other worker takes them for a while. */
export async function claimDue(db: Db, queue: QueueName): Promise<string[]> {
  const rows = await db.query<{ id: string }[]>(
    `WITH claimed AS (
       UPDATE shared.outbox SET due_at = now() + make_interval(secs => $2)
       WHERE id IN (
         SELECT id FROM shared.outbox WHERE queue = $1 AND done_at IS NULL AND due_at <= now()
         ORDER BY due_at LIMIT 200 FOR UPDATE SKIP LOCKED
       ) RETURNING id, created_at
     ) SELECT id FROM claimed ORDER BY created_at`,
    [queue, LEASE_SECONDS],
  );
  return rows.map(({ id }) => id);
}

/** Does an entry's work unless it is done. A failure is tried again, later each time, without end. */
export async function settle(db: Db, id: string, work: (entry: OutboxEntry) => Promise<void>) {
  const entry = await db.findOneBy(OutboxEntry, { id, doneAt: IsNull() });
  if (!entry) return;
  try {
    await work(entry);
  } catch (error) {
    const wait = Math.min(2 ** entry.failures, LONGEST_WAIT_SECONDS);
    await db.update(OutboxEntry, id, {
      failures: entry.failures + 1,
      lastError: String(error),
      dueAt: new Date(Date.now() + wait * 1000),
    });
    throw error;
  }
  await db.update(OutboxEntry, id, { doneAt: new Date(), lastError: null });
}
