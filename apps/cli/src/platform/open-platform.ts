import { join } from 'node:path';
import {
  agencySettings,
  connect,
  createLog,
  FileStore,
  migrate,
  PlainError,
  type Platform,
  type Settings,
} from '@hearth/server';
import { keptSecret, makeDataDir } from '../data-dir/data-dir';
import { openDatabase } from '../database/open-database';
import { seedDemo } from '../demo/seed-demo';
import { schemas } from '../services';
import type { Cleanup } from './cleanup';

/** Opens the database and brings it up to date. */
export async function openPlatform(settings: Settings, cleanup: Cleanup, serving = false) {
  const { dataDir } = settings;
  await makeDataDir(dataDir);
  const secretKey = settings.secretKey ?? (await keptSecret(dataDir, 'secret-key'));
  const database = await openDatabase(settings, serving);
  cleanup.add(() => database.close());
  const db = await connect(database.url, schemas).catch((error: NodeJS.ErrnoException) => {
    throw new PlainError(`The database cannot be reached: ${error.message || error.code}.`);
  });
  cleanup.add(() => db.destroy());

  const platform: Platform = {
    settings,
    db,
    secretKey,
    databaseUrl: database.url,
    files: new FileStore(join(dataDir, 'files')),
    log: createLog(settings),
  };
  return { platform, database, migrated: await migrate(db) };
}

/**
 * Opens the platform for use, which makes a new database a demo's or a real portal's for good. Only
 * a short command may work on a demo without saying --demo.
 */
export async function openPortal(settings: Settings, cleanup: Cleanup, serving = false) {
  const { platform, database } = await openPlatform(settings, cleanup, serving);
  const { db } = platform;
  await db.query('UPDATE shared.agency_settings SET demo = $1 WHERE demo IS NULL', [settings.demo]);
  const { demo } = await agencySettings(db.manager);
  if (settings.demo && !demo) {
    throw new PlainError('This database holds a real portal, so it cannot be used with --demo.');
  }
  if (demo && !settings.demo && serving) {
    throw new PlainError('This database holds a demo. Add --demo, or choose another database.');
  }
  const demoPassword = settings.demo ? await seedDemo(platform, serving) : undefined;
  return { platform, database, demoPassword };
}
