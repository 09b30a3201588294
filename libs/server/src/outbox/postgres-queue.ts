import {
  createPostgresBackend,
  runMigrations,
  type BackendFactory,
  type ConnectionOptions,
} from 'bullmq';
import pg from 'pg';
import type { DatabaseAddress } from '../database/database';

const SEARCH_PATH = 'search_path = bullmq';
const POLL_SECONDS = 0.5;
/** One to listen on for each of the eleven queues that a process may work through, and five for statements. */
const CONNECTIONS = 16;

/** Where a connection has no session of its own, each statement brings its search path along. */
class SessionlessPool extends pg.Pool {
  override query(text: unknown, values?: unknown): never {
    return this.alone(text as string, values as unknown[]) as never;
  }

  private async alone(text: string, values: unknown[]) {
    const client = await this.connect();
    try {
      await client.query(`BEGIN; SET LOCAL ${SEARCH_PATH}`);
      return await client.query(text, values);
    } finally {
      // After a failure, a commit rolls back.
      await client.query('COMMIT').finally(() => client.release());
    }
  }
}

type Report = (error: unknown) => void;

async function openPool({ url, sharedSessions }: DatabaseAddress, report: Report) {
  const config = { connectionString: url, max: CONNECTIONS, keepAlive: true };
  const pool = sharedSessions
    ? new SessionlessPool(config)
    : new pg.Pool({ ...config, onConnect: (client) => client.query(`SET ${SEARCH_PATH}`) });
  // Both ends of every queue listen for its errors.
  pool.setMaxListeners(2 * CONNECTIONS);
  pool.on('error', report).on('connect', (client) => client.on('error', report));
  const client = await pool.connect();
  await runMigrations(client).finally(() => client.release());
  return pool;
}

/** A portal's queues share one pool, which the last of them ends. */
const pools = new WeakMap<DatabaseAddress, { opening: Promise<pg.Pool>; users: number }>();

/** BullMQ's way to the portal's own database. Its own pool would send start-up options, which a pooler refuses. */
export async function postgresQueue(database: DatabaseAddress, report: Report) {
  const shared = pools.get(database) ?? { opening: openPool(database, report), users: 0 };
  pools.set(database, shared);
  shared.users++;
  const pool = await shared.opening;
  return {
    backend: createPostgresBackend as unknown as BackendFactory,
    // No notice of a new job reaches a shared session.
    options: {
      connection: pool as unknown as ConnectionOptions,
      ...(database.sharedSessions && { drainDelay: POLL_SECONDS }),
    },
    async close() {
      if (--shared.users > 0) return;
      pools.delete(database);
      await pool.end();
    },
  };
}
