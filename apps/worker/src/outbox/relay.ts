import { openQueue, repeat, type Platform, type QueueName } from '@hearth/server';
import type { Queue } from 'bullmq';

const POLL_MS = 250;

/** Leases the entries that are due. One that is not done when its lease ends is due again. */
function claimDue({ db, settings }: Platform, queues: QueueName[]) {
  return db.query<{ queue: QueueName; ids: string[] }[]>(
    `WITH claimed AS (
       UPDATE shared.outbox SET due_at = now() + make_interval(secs => $2)
       WHERE id IN (
         SELECT id FROM shared.outbox
         WHERE queue = ANY($1) AND done_at IS NULL AND due_at <= now()
         ORDER BY due_at LIMIT 200 FOR UPDATE SKIP LOCKED
       )
       RETURNING id, queue, created_at
     )
     SELECT queue, array_agg(id ORDER BY created_at) AS ids FROM claimed GROUP BY queue`,
    [queues, settings.jobLeaseSeconds],
  );
}

/** Hands outbox entries to their BullMQ queues. Returns the way to stop. */
export async function startRelay(platform: Platform, names: QueueName[]) {
  const queues = new Map<QueueName, Queue>();
  for (const name of names) queues.set(name, await openQueue(platform, name));

  async function relay() {
    for (const { queue: name, ids } of await claimDue(platform, names)) {
      // A job's id is its entry's, so one that is still waiting is not queued twice.
      await queues.get(name)?.addBulk(ids.map((jobId) => ({ name, data: {}, opts: { jobId } })));
    }
  }
  const stop = repeat(POLL_MS, relay, (error) =>
    platform.log.warn({ error }, 'the relay will try again'),
  );
  return async () => {
    await stop();
    await Promise.all([...queues.values()].map((queue) => queue.close()));
  };
}
