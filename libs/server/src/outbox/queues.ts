import { Queue, Worker } from 'bullmq';
import type { Platform } from '../platform/platform';
import type { QueueName } from './outbox';
import { postgresQueue } from './postgres-queue';
import { RECONNECT_MS, redisQueue } from './redis-queue';
import { settle, type Work } from './settle';

async function connectQueue({ settings, database, log }: Platform, queue: QueueName) {
  const report = (error: unknown) => log.warn({ error, queue }, 'the queue will try again');
  const { redisUrl } = settings;
  return {
    ...(await (redisUrl ? redisQueue(redisUrl, report) : postgresQueue(database, report))),
    report,
  };
}

/** The giving end of a queue, whose jobs are the ids of outbox entries. */
export async function openQueue(platform: Platform, name: QueueName) {
  const { backend, options, close, report } = await connectQueue(platform, name);
  const queue = new Queue(
    name,
    {
      ...options,
      // The outbox keeps the history and decides on retries, so a finished job leaves nothing behind.
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    },
    backend,
  ).on('error', report);
  await queue.waitUntilReady();
  return {
    // A job's id is its entry's, so one that is still waiting is not queued twice.
    add: (ids: string[], priority: number) =>
      queue.addBulk(ids.map((jobId) => ({ name, data: {}, opts: { jobId, priority } }))),
    close: () => queue.close().then(close),
  };
}

/** Works through a queue. Returns the way to stop. */
export async function consume(
  platform: Platform,
  name: QueueName,
  work: Work,
  concurrency = 1,
  perSecond?: number,
) {
  const leaseMs = platform.settings.jobLeaseSeconds * 1000;
  const { backend, options, close, report } = await connectQueue(platform, name);
  const worker = new Worker(
    name,
    (job) => settle(platform, name, String(job.id), work),
    {
      ...options,
      concurrency,
      ...(perSecond && { limiter: { max: perSecond, duration: 1000 } }),
      lockDuration: leaseMs,
      stalledInterval: leaseMs / 2,
      runRetryDelay: RECONNECT_MS,
    },
    backend,
  ).on('error', report);
  await worker.waitUntilReady();
  return () => worker.close().then(close);
}
