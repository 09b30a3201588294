import { EventEmitter } from 'node:events';
import { agencySettings } from '@hearth/server/agency';
import { migrate } from '@hearth/server/database';
import { FileStore } from '@hearth/server/files';
import { PlainError, type Platform } from '@hearth/server/platform';
import { removeKilledDrafts } from '../backup/drafts';
import { seedDemo } from '../demo/seed-demo';
import { openSecretKey } from '../keys/secret-key';
import type { Invocation } from './invocation';
import { openStores } from './open-stores';

/** Opens the database and brings it up to date. */
export async function openPlatform(invocation: Invocation, serving = false) {
  const { settings } = invocation;
  const { db, database, storage, probes, log } = await openStores(invocation, serving);
  const migrated = await migrate(db);
  const platform: Platform = {
    settings,
    db,
    probes,
    secretKey: await openSecretKey(db.manager, settings, serving),
    database: { url: database.url, sharedSessions: database.sharedSessions },
    files: new FileStore(storage, db.manager),
    log,
    activity: new EventEmitter(),
  };
  return { platform, database, migrated };
}

/**
 * Opens the platform for use, which makes a new database a demo's or a real portal's for good. Only
 * a short command may work on a demo without saying --demo.
 */
export async function openPortal(invocation: Invocation, serving = false) {
  const { settings } = invocation;
  const { platform, database } = await openPlatform(invocation, serving);
  const { db } = platform;
  await db.query('UPDATE shared.agency_settings SET demo = $1 WHERE demo IS NULL', [settings.demo]);
  const { demo } = await agencySettings(db.manager);
  if (settings.demo && !demo) {
    throw new PlainError('This database holds a real portal, so it cannot be used with --demo.');
  }
  if (demo && !settings.demo && serving) {
    throw new PlainError('This database holds a demo. Add --demo, or choose another database.');
  }
  if (serving) {
    await Promise.all([
      platform.files.clearUnfinished(),
      removeKilledDrafts(settings.dataDir),
    ]).catch((error: unknown) => platform.log.warn({ error }, 'the trash will be emptied later'));
  }
  const demoPassword = settings.demo ? await seedDemo(platform, serving) : undefined;
  return { platform, database, demoPassword };
}
