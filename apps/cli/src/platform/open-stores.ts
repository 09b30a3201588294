import { join } from 'node:path';
import { connect, disconnect } from '@hearth/server/database';
import { FolderStorage, openBucket } from '@hearth/server/files';
import { openQueueProbe } from '@hearth/server/outbox';
import { createLog, PlainError, type Settings } from '@hearth/server/platform';
import { makeDataDir } from '../data-dir/data-dir';
import { openDatabase } from '../database/open-database';
import { schemas } from '../services';
import type { Cleanup } from './cleanup';
import type { Invocation } from './invocation';
import { unreachable } from './unreachable';

async function openStorage({ s3, dataDir }: Settings, cleanup: Cleanup) {
  if (!s3) return { storage: new FolderStorage(join(dataDir, 'files')), probes: {} };
  const bucket = await openBucket(s3);
  cleanup.add(bucket.close);
  await bucket.probe();
  return { storage: bucket, probes: { files: bucket.probe } };
}

async function probeQueue(redisUrl: string, cleanup: Cleanup) {
  const { probe, close } = await openQueueProbe(redisUrl);
  cleanup.add(close);
  await probe().catch(unreachable('The queue at REDIS_URL'));
  return { queue: probe };
}

/** Opens the database and the files as they are, or says which of them cannot be used. */
export async function openStores({ settings, cleanup, stderr }: Invocation, serving = false) {
  await makeDataDir(settings.dataDir);
  const { storage, probes } = await openStorage(settings, cleanup);
  const queue = serving && settings.redisUrl ? await probeQueue(settings.redisUrl, cleanup) : {};
  const log = createLog(settings, stderr);
  const database = await openDatabase(settings, log, serving);
  cleanup.add(() => database.close());
  const pool = {
    connections: settings.databaseConnections,
    serving,
    onQuery: () => log.debug('query'),
  };
  const db = await connect(database, schemas, pool).catch(unreachable('The database'));
  cleanup.add(() => disconnect(db));
  return {
    db,
    database,
    storage,
    log,
    probes: { database: () => db.query('SELECT 1'), ...queue, ...probes },
  };
}

export type Stores = Awaited<ReturnType<typeof openStores>>;

/** For pg_dump and psql, which set up a session for themselves and would leave it so for the next user. */
export async function openStoresDirectly(invocation: Invocation) {
  const { settings } = invocation;
  const databaseUrl = settings.databaseDirectUrl ?? settings.databaseUrl;
  // Never as a demo, which may fall back to PGlite.
  const stores = await openStores({
    ...invocation,
    settings: { ...settings, databaseUrl, demo: false },
  });
  if (stores.database.sharedSessions) {
    throw new PlainError(
      'This cannot be done through a pooler in transaction mode. Set DATABASE_DIRECT_URL to the database server itself.',
    );
  }
  return stores;
}
