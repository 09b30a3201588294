import { existsSync } from 'node:fs';
import { chmod, chown, mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PlainError, repeat, type Log, type Settings } from '@hearth/server/platform';
import getPort from 'get-port';
import pg from 'pg';
import { keptSecret, readSecret, whileLocked } from '../data-dir/data-dir';
import type { Database } from './database';
import {
  CannotRunPostgres,
  findPrograms,
  pgCtl,
  runAsServer,
  serverAccount,
} from './postgres-programs';

/** Each process that uses the cluster holds a connection of this name. The last one out stops it. */
const LEASE = 'hearth-lease';
const START_TRIES = 20;
const WATCH_MS = 500;

const PASSWORD_FILE = 'database-password';
const WRONG_PASSWORD = '28P01';

const lostPassword = (cluster: string, fault: string) =>
  new PlainError(
    `${join(dirname(cluster), PASSWORD_FILE)} ${fault}, so the database cannot be opened. Put the file back, or set a new password as "The private database" in the manual says.`,
  );

async function create(dataDir: string, programs: string, password: string): Promise<void> {
  if (serverAccount) {
    await chmod(dataDir, (await stat(dataDir)).mode | 0o001);
    await runAsServer('test', ['-x', dataDir]).catch(() => {
      throw new CannotRunPostgres(
        `As root, PostgreSQL runs as "nobody", who cannot reach ${dataDir}. Choose another DATA_DIR`,
      );
    });
  }
  // Made aside and then moved, so that a kill halfway leaves no half-made cluster.
  const draft = join(dataDir, 'postgres-draft');
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await writeFile(join(draft, 'password'), password);
  if (serverAccount) {
    for (const path of [draft, join(draft, 'password')])
      await chown(path, serverAccount.uid, serverAccount.gid);
  }
  await runAsServer(join(programs, 'initdb'), [
    ...['--pgdata', join(draft, 'data'), '--pwfile', join(draft, 'password')],
    ...['--username=hearth', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'],
  ]);
  await rename(join(draft, 'data'), join(dataDir, 'postgres'));
  await rm(draft, { recursive: true });
}

/** A connection to the cluster if it is up, as it still is after Hearth alone was killed. */
async function takeLease(cluster: string, password: string) {
  const pidFile = await readFile(join(cluster, 'postmaster.pid'), 'utf8').catch(() => '');
  const port = pidFile.split('\n')[3];
  if (!port) return undefined;
  const url = `postgres://hearth:${password}@127.0.0.1:${port}/postgres`;
  const lease = new pg.Client({
    connectionString: url,
    application_name: LEASE,
    connectionTimeoutMillis: 5000,
  });
  lease.on('error', () => undefined); // If the server dies, the pool's queries report it.
  const held = { url, port, lease, lost: false };
  lease.on('end', () => (held.lost = true));
  return lease.connect().then(
    () => held,
    ({ code }: pg.DatabaseError) =>
      code === WRONG_PASSWORD
        ? Promise.reject(lostPassword(cluster, 'holds the wrong password'))
        : undefined,
  );
}

async function start(cluster: string, programs: string, password: string, port?: string) {
  const log = join(cluster, 'server.log');
  // After a kill, what is left of the old server needs a moment to notice and go.
  for (let tries = 0; tries < START_TRIES; tries++) {
    const running = await takeLease(cluster, password).catch(async (error: unknown) => {
      // Nobody else would stop a server that was started here.
      if (tries > 0) await pgCtl(programs, 'stop', '-D', cluster);
      throw error;
    });
    if (running) return running;
    const options = [
      `port=${port ?? (await getPort({ host: '127.0.0.1' }))}`,
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      // The server's log must not quote rows or statements.
      'log_error_verbosity=terse',
      'log_min_error_statement=panic',
    ].flatMap((option) => ['-o', `-c ${option}`]);
    if (!(await pgCtl(programs, 'start', '-D', cluster, '-l', log, ...options)))
      await setTimeout(500);
  }
  throw new PlainError(`PostgreSQL did not start. Its log is ${log}.`);
}

/** A PostgreSQL server of our own in DATA_DIR, on loopback, shared by every process that opens it. */
export function openPrivateCluster(settings: Settings, log: Log): Promise<Database> {
  const { dataDir, postgresBin } = settings;
  const cluster = join(dataDir, 'postgres');
  return whileLocked(dataDir, 'postgres', async () => {
    const exists = existsSync(cluster);
    const version = exists
      ? Number(await readFile(join(cluster, 'PG_VERSION'), 'utf8'))
      : undefined;
    const programs = await findPrograms(postgresBin, version);
    const password = (await (exists ? readSecret : keptSecret)(dataDir, PASSWORD_FILE)) ?? '';
    if (!password) throw lostPassword(cluster, 'is missing');
    if (!exists) await create(dataDir, programs, password);
    let held = await start(cluster, programs, password);
    const { url, port } = held;

    // Nothing else would start it again. It gets its old port, which every open pool knows.
    async function revive() {
      if (held.lost)
        held = await whileLocked(dataDir, 'postgres', () =>
          start(cluster, programs, password, port),
        );
    }
    const stopWatching = repeat(WATCH_MS, revive, (error) =>
      log.error({ error }, 'the private database does not start: see its server.log'),
    );

    async function close() {
      const { lease } = held;
      const others = await lease
        .query(
          'SELECT FROM pg_stat_activity WHERE application_name = $1 AND pid <> pg_backend_pid()',
          [LEASE],
        )
        .catch(() => undefined);
      await lease.end();
      if (others?.rowCount === 0) await pgCtl(programs, 'stop', '-D', cluster);
    }
    return {
      url,
      sharedSessions: false,
      description: `PostgreSQL in ${cluster}`,
      close: () => stopWatching().then(() => whileLocked(dataDir, 'postgres', close)),
    };
  });
}
