import pg from 'pg';

const ROUNDS = 5;

const sessionOf = async (client: pg.Client) =>
  (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;

/**
 * Whether a pooler lends out the server's sessions for a transaction at a time. Two connections that
 * take turns are then seen in the same session, or one of them in several.
 */
export async function sharesSessions(connectionString: string): Promise<boolean> {
  const open = () => new pg.Client({ connectionString, connectionTimeoutMillis: 10_000 });
  const [first, second] = [open(), open()];
  try {
    for (const client of [first, second]) await client.on('error', () => undefined).connect();
    const own = await sessionOf(first);
    for (let round = 0; round < ROUNDS; round++) {
      if ((await sessionOf(second)) === own || (await sessionOf(first)) !== own) return true;
    }
    return false;
  } finally {
    await Promise.all([first.end(), second.end()]);
  }
}
