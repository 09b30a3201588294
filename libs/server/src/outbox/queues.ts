import {
  createPostgresBackend,
  Queue,
  setDefaultBackendFactory,
  Worker,
  type ConnectionOptions,
} from 'bullmq';
import { IsNull } from 'typeorm';
import type { Db } from '../database/database';
import type { Platform } from '../platform/platform';
import { OutboxEntry, type QueueName } from './outbox';

const LONGEST_WAIT_SECONDS = 60;

type Work = (entry: OutboxEntry) => Promise<void>;

function backend({ databaseUrl, log }: Platform, queue: QueueName) {
  setDefaultBackendFactory(createPostgresBackend);
  return {
    connection: { connectionString: databaseUrl, migrate: true, max: 1 } as ConnectionOptions,
    report: (error: unknown) => log.warn({ error, queue }, 'will be tried again'),
  };
}

export async function openQueue(platform: Platform, name: QueueName): Promise<Queue> {
  const { connection, report } = backend(platform, name);
  // The outbox keeps the history and decides on retries, so a finished job leaves nothing behind.
  const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
  const queue = new Queue(name, { connection, defaultJobOptions }).on('error', report);
  await queue.waitUntilReady();
  return queue;
}

/** Does an entry's work unless it is done. A failure is tried again, later each time, without end. */
async function settle(db: Db, id: string, work: Work) {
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

/** Works through a queue, whose jobs are the ids of outbox entries. Returns the way to stop. */
export async function consume(platform: Platform, name: QueueName, work: Work, concurrency = 1) {
  const { connection, report } = backend(platform, name);
  const worker = new Worker(name, (job) => settle(platform.db.manager, String(job.id), work), {
    connection,
    concurrency,
  })
    .on('error', report)
    .on('failed', (_job, error) => report(error));
  await worker.waitUntilReady();
  return () => worker.close();
}
