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

/** BullMQ's way to the portal's own database. Its own pool would send start-up options, which a pooler refuses. */
export async function postgresQueue(
  { url, sharedSessions }: DatabaseAddress,
  report: (error: unknown) => void,
) {
  // A worker keeps one connection to listen on.
  const config = { connectionString: url, max: 2, keepAlive: true };
  const pool = sharedSessions
    ? new SessionlessPool(config)
    : new pg.Pool({ ...config, onConnect: (client) => client.query(`SET ${SEARCH_PATH}`) });
  pool.on('error', report).on('connect', (client) => client.on('error', report));
  const client = await pool.connect();
  await runMigrations(client).finally(() => client.release());
  return {
    backend: createPostgresBackend as unknown as BackendFactory,
    // No notice of a new job reaches a shared session.
    options: {
      connection: pool as unknown as ConnectionOptions,
      ...(sharedSessions && { drainDelay: POLL_SECONDS }),
    },
    close: () => pool.end(),
  };
}
