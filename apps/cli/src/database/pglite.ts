import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { PlainError } from '@hearth/server/platform';
import pg from 'pg';
import { lock } from '../data-dir/data-dir';
import type { Database } from './database';

const description = 'PGlite, because PostgreSQL cannot run here. It is fit for a demo only.';

async function answers(url: string): Promise<boolean> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  return client.connect().then(
    () => client.end().then(() => true),
    () => false,
  );
}

/**
 * A query with parameters is several messages. The socket server lets other connections in between them,
 * which then bind to the wrong statement, unless it believes that a transaction is open.
 */
function keepQueriesWhole(db: PGlite): void {
  const [exec, isInTransaction] = [db.execProtocolRawStream.bind(db), db.isInTransaction.bind(db)];
  let unfinished = false;
  db.isInTransaction = () => unfinished || isInTransaction();
  db.execProtocolRawStream = (message, options) => {
    // Parse, Bind, Describe, Execute, Close and Flush all come before a Sync.
    unfinished = 'PBDECH'.includes(String.fromCharCode(message[0] ?? 0));
    return exec(message, options);
  };
}

/** PostgreSQL compiled to WebAssembly. One process owns it, and short commands borrow its socket. */
export async function openPglite(dataDir: string, serving: boolean): Promise<Database> {
  const folder = join(dataDir, 'pglite');
  const addressFile = join(dataDir, 'pglite-address');
  const published = await readFile(addressFile, 'utf8').catch(() => undefined);
  if (!serving && published && (await answers(published))) {
    return { url: published, description, sharedSessions: true, close: () => Promise.resolve() };
  }

  const release = await lock(dataDir, 'pglite', 15).catch(() => {
    throw new PlainError(`Another Hearth process is using ${folder}.`);
  });
  const { PGlite } = await import('@electric-sql/pglite');
  const { PGLiteSocketServer } = await import('@electric-sql/pglite-socket');
  const { pg_trgm } = await import('@electric-sql/pglite/contrib/pg_trgm');
  if (!existsSync(folder)) {
    // Made aside and then moved, so that a kill halfway leaves no half-made database.
    await rm(`${folder}-draft`, { recursive: true, force: true });
    await (await PGlite.create(`${folder}-draft`)).close();
    await rename(`${folder}-draft`, folder);
  }
  const db = await PGlite.create(folder, { extensions: { pg_trgm } });
  keepQueriesWhole(db);
  // It asks for no password, so it lies in a folder of this user's alone. DATA_DIR may be too long a path for a socket.
  const socketFolder = await mkdtemp(join(tmpdir(), 'hearth-socket-'));
  const path = process.platform === 'win32' ? undefined : join(socketFolder, '.s.PGSQL.5432');
  const server = new PGLiteSocketServer({
    db,
    path,
    host: '127.0.0.1',
    port: 0,
    maxConnections: 100,
  });
  await server.start();
  const url = `postgres://postgres@${path ? encodeURIComponent(socketFolder) : server.getServerConn()}/postgres`;
  await writeFile(addressFile, url, { mode: 0o600 });

  async function close() {
    await rm(addressFile);
    await server.stop();
    await rm(socketFolder, { recursive: true, force: true });
    await db.close();
    await release();
  }
  return { url, description, sharedSessions: true, close };
}
