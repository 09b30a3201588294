import {
  createPostgresBackend,
  Queue,
  setDefaultBackendFactory,
  Worker,
  type ConnectionOptions,
} from 'bullmq';
import type { Platform } from '../platform/platform';
import type { QueueName } from './outbox';
import { settle, type Work } from './settle';

const RECONNECT_MS = 1000;

function connectionTo({ settings, databaseUrl }: Platform): ConnectionOptions {
  if (settings.redisUrl) return { url: settings.redisUrl, retryStrategy: () => RECONNECT_MS };
  setDefaultBackendFactory(createPostgresBackend);
  return { connectionString: databaseUrl, migrate: true, max: 1 } as ConnectionOptions;
}

const reporter =
  ({ log }: Platform, queue: QueueName) =>
  (error: unknown) =>
    log.warn({ error, queue }, 'the queue will try again');

export async function openQueue(platform: Platform, name: QueueName): Promise<Queue> {
  const queue = new Queue(name, {
    connection: connectionTo(platform),
    // The outbox keeps the history and decides on retries, so a finished job leaves nothing behind.
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  }).on('error', reporter(platform, name));
  await queue.waitUntilReady();
  return queue;
}

/** Works through a queue, whose jobs are the ids of outbox entries. Returns the way to stop. */
export async function consume(platform: Platform, name: QueueName, work: Work, concurrency = 1) {
  const leaseMs = platform.settings.jobLeaseSeconds * 1000;
  const worker = new Worker(name, (job) => settle(platform, String(job.id), work), {
    connection: connectionTo(platform),
    concurrency,
    lockDuration: leaseMs,
    stalledInterval: leaseMs / 2,
    runRetryDelay: RECONNECT_MS,
  }).on('error', reporter(platform, name));
  await worker.waitUntilReady();
  return () => worker.close();
}

/** A connection to Valkey or Redis that only says whether it answers. */
export async function openQueueProbe(url: string) {
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, { maxRetriesPerRequest: 0, retryStrategy: () => RECONNECT_MS });
  // A failed command does not say why there is no connection.
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause = error));
  return {
    probe: () => redis.ping().catch((error: unknown) => Promise.reject(cause ?? error)),
    close: () => redis.disconnect(),
  };
}
