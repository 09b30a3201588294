import { endPauses, openQueue, type QueueName } from '@hearth/server/outbox';
import { repeat, type Platform } from '@hearth/server/platform';

const POLL_MS = 250;

/** Leases the entries that are due. One that is not done when its lease ends is due again. */
function claimDue({ db, settings }: Platform, queues: QueueName[]) {
  return db.query<{ queue: QueueName; priority: number; ids: string[] }[]>(
    `WITH claimed AS (
       UPDATE shared.outbox SET due_at = now() + make_interval(secs => $2)
       WHERE id IN (
         SELECT id FROM shared.outbox
         WHERE queue = ANY($1) AND done_at IS NULL AND stopped IS NULL AND due_at <= now()
           AND queue NOT IN (SELECT name FROM shared.queues WHERE paused_until > now())
         ORDER BY priority, due_at LIMIT 200 FOR UPDATE SKIP LOCKED
       )
       RETURNING id, queue, priority, created_at
     ), noted AS (
       INSERT INTO shared.queues (name, waiting_since) SELECT DISTINCT queue, now() FROM claimed ORDER BY 1
       ON CONFLICT (name) DO UPDATE SET waiting_since = now() WHERE queues.waiting_since IS NULL
     )
     SELECT queue, priority, array_agg(id ORDER BY created_at) AS ids FROM claimed GROUP BY queue, priority ORDER BY priority`,
    [queues, settings.jobLeaseSeconds],
  );
}

/** Hands outbox entries to their BullMQ queues. Returns the way to stop. */
export async function startRelay(platform: Platform, names: QueueName[]) {
  const queues = new Map<QueueName, Awaited<ReturnType<typeof openQueue>>>();
  for (const name of names) queues.set(name, await openQueue(platform, name));
  // A start may bring mended settings, so what has failed need not wait its turn.
  await endPauses(platform.db.manager);
  await platform.db.query(
    'UPDATE shared.outbox SET due_at = now() WHERE done_at IS NULL AND failures > 0 AND cut_off = 0',
  );

  async function relay() {
    for (const { queue, ids, priority } of await claimDue(platform, names))
      await queues.get(queue)?.add(ids, priority);
  }
  const warn = (error: unknown) => platform.log.warn({ error }, 'the relay will try again');
  const stop = repeat(POLL_MS, relay, warn);
  // Only a service in this process can hurry it. For those apart, there is the next poll.
  let hurried: Promise<void> | undefined;
  const hurry = () => {
    hurried ??= relay()
      .catch(warn)
      .finally(() => (hurried = undefined));
  };
  platform.activity.on('awaited', hurry);
  return async () => {
    platform.activity.off('awaited', hurry);
    await Promise.all([stop(), hurried]);
    await Promise.all([...queues.values()].map((queue) => queue.close()));
  };
}
