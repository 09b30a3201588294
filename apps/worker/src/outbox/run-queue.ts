import { setTimeout } from 'node:timers/promises';
import type { OutboxEntry, Platform, QueueName } from '@hearth/server';
import { createPostgresBackend, Queue, setDefaultBackendFactory, Worker } from 'bullmq';
import type { ConnectionOptions } from 'bullmq';
import { claimDue, settle } from './relay';

const POLL_MS = 500;

/** Relays a queue's outbox entries through BullMQ to `work`. Returns the way to stop. */
export async function runQueue(
  { db, databaseUrl, log }: Platform,
  name: QueueName,
  work: (entry: OutboxEntry) => Promise<void>,
): Promise<() => Promise<void>> {
  setDefaultBackendFactory(createPostgresBackend);
  const connection = { connectionString: databaseUrl, migrate: true, max: 2 } as ConnectionOptions;
  const report = (error: unknown) => log.warn({ error, queue: name }, 'will be tried again');

  // The outbox keeps the history and decides on retries, so a finished job leaves nothing behind.
  const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
  const queue = new Queue(name, { connection, defaultJobOptions }).on('error', report);
  await queue.waitUntilReady();
  const worker = new Worker(name, (job) => settle(db.manager, String(job.id), work), {
    connection,
    concurrency: 4,
  })
    .on('error', report)
    .on('failed', (_job, error) => report(error));

  let running = true;
  async function relay() {
    const ids = await claimDue(db.manager, name);
    // A job's id is its entry's, so one that is still waiting is not queued twice.
    if (ids.length > 0)
      await queue.addBulk(ids.map((jobId) => ({ name, data: {}, opts: { jobId } })));
  }
  const relaying = (async () => {
    while (running) {
      await relay().catch(report);
      await setTimeout(POLL_MS);
    }
  })();

  return async () => {
    running = false;
    await relaying;
    await worker.close();
    await queue.close();
  };
}
