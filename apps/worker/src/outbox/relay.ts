import { setTimeout } from 'node:timers/promises';
import { openQueue, type Db, type Platform, type QueueName } from '@hearth/server';
import type { Queue } from 'bullmq';

/** An entry that is not done this long after it was handed over is handed over again. */
const LEASE_SECONDS = 30;
const POLL_MS = 250;

/** Takes the entries that are due, so that no other worker takes them for a while. */
function claimDue(db: Db, queues: QueueName[]) {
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
    [queues, LEASE_SECONDS],
  );
}

/** Hands outbox entries to their BullMQ queues. Returns the way to stop. */
export function startRelay(platform: Platform, names: QueueName[]): () => Promise<void> {
  const queues = new Map<QueueName, Queue>();
  async function relay() {
    for (const { queue: name, ids } of await claimDue(platform.db.manager, names)) {
      const queue = queues.get(name) ?? (await openQueue(platform, name));
      queues.set(name, queue);
      // A job's id is its entry's, so one that is still waiting is not queued twice.
      await queue.addBulk(ids.map((jobId) => ({ name, data: {}, opts: { jobId } })));
    }
  }

  let running = true;
  const relaying = (async () => {
    while (running) {
      await relay().catch((error: unknown) =>
        platform.log.warn({ error }, 'the relay will try again'),
      );
      await setTimeout(POLL_MS);
    }
  })();

  return async () => {
    running = false;
    await relaying;
    await Promise.all([...queues.values()].map((queue) => queue.close()));
  };
}
