import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PlainError, type Log, type Settings } from '@hearth/server/platform';
import { unreachable } from '../platform/unreachable';
import type { Database } from './database';
import { openPglite } from './pglite';
import { sharesSessions } from './pooler';
import { CannotRunPostgres } from './postgres-programs';
import { openPrivateCluster } from './private-cluster';
import { forNode } from './tls-url';

/** `serving` is true for a portal, which keeps its database open, and false for a short command. */
export async function openDatabase(
  settings: Settings,
  log: Log,
  serving: boolean,
): Promise<Database> {
  const { databaseUrl: url, dataDir } = settings;
  if (url)
    return {
      url: forNode(url),
      sharedSessions: await sharesSessions(forNode(url)).catch(unreachable('The database')),
      description: 'PostgreSQL at DATABASE_URL',
      close: () => Promise.resolve(),
    };
  if (existsSync(join(dataDir, 'pglite'))) return openPglite(dataDir, serving);
  try {
    return await openPrivateCluster(settings, log);
  } catch (error) {
    if (!(error instanceof CannotRunPostgres)) throw error;
    if (!settings.demo || existsSync(join(dataDir, 'postgres'))) {
      throw new PlainError(`${error.message}, or set DATABASE_URL.`);
    }
    return openPglite(dataDir, serving);
  }
}
