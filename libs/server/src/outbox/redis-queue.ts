import { createRedisBackend, type BackendFactory, type ConnectionOptions } from 'bullmq';

export const RECONNECT_MS = 1000;

/** A connection to Valkey or Redis that only asks about the server. */
export async function openQueueProbe(url: string) {
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, { maxRetriesPerRequest: 0, retryStrategy: () => RECONNECT_MS });
  // A failed command does not say why there is no connection.
  let cause: Error | undefined;
  redis.on('error', (error: Error) => (cause = error));
  return {
    redis,
    probe: () => redis.ping().catch((error: unknown) => Promise.reject(cause ?? error)),
    close: () => redis.disconnect(),
  };
}

/** BullMQ's way to one server, or to the cluster that it is a node of. */
export async function redisQueue(url: string, report: (error: unknown) => void) {
  // The braces put every key in one slot of a cluster, as BullMQ's scripts need.
  const prefix = '{hearth}';
  const backend: BackendFactory = createRedisBackend;
  const { redis, close } = await openQueueProbe(url);
  if (!(await redis.info('cluster').finally(close)).includes('cluster_enabled:1')) {
    const connection = { url, retryStrategy: () => RECONNECT_MS };
    return { backend, options: { connection, prefix }, close: () => undefined };
  }
  const { Cluster } = await import('ioredis');
  const { host, port, username, password, tls } = redis.options;
  const cluster = new Cluster([{ host, port }], {
    redisOptions: { username, password, tls, maxRetriesPerRequest: null },
    clusterRetryStrategy: () => RECONNECT_MS,
    // A certificate names the host, so it is not swapped for its address.
    dnsLookup: (name, done) => done(null, name),
  }).on('error', report);
  return {
    backend,
    options: { connection: cluster as ConnectionOptions, prefix },
    close: () => cluster.disconnect(),
  };
}
