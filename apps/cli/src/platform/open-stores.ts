import { join } from 'node:path';
import {
  connect,
  createLog,
  FolderStorage,
  openBucket,
  openQueueProbe,
  PlainError,
} from '@hearth/server';
import type { Settings } from '@hearth/server';
import { makeDataDir } from '../data-dir/data-dir';
import { openDatabase } from '../database/open-database';
import { schemas } from '../services';
import type { Cleanup } from './cleanup';

const unreachable = (what: string) => (error: NodeJS.ErrnoException) => {
  throw new PlainError(
    `${what} cannot be reached: ${error.message.replace(/\.$/, '') || error.code}.`,
  );
};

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
export async function openStores(settings: Settings, cleanup: Cleanup, serving = false) {
  await makeDataDir(settings.dataDir);
  const { storage, probes } = await openStorage(settings, cleanup);
  const queue = serving && settings.redisUrl ? await probeQueue(settings.redisUrl, cleanup) : {};
  const log = createLog(settings);
  const database = await openDatabase(settings, log, serving);
  cleanup.add(() => database.close());
  const pool = {
    connections: settings.databaseConnections,
    serving,
    prepares: !database.oneSession,
    onQuery: () => log.debug('query'),
  };
  const db = await connect(database.url, schemas, pool).catch(unreachable('The database'));
  cleanup.add(() => db.destroy());
  return {
    db,
    database,
    storage,
    log,
    probes: { database: () => db.query('SELECT 1'), ...queue, ...probes },
  };
}

export type Stores = Awaited<ReturnType<typeof openStores>>;
