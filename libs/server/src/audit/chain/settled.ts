import { setTimeout } from 'node:timers/promises';
import type { Db } from '../../database/database';

const POLL_MS = 200;

/** The highest id that the database has given to an entry, whether or not that was committed. */
export async function lastIssuedId(db: Db): Promise<string> {
  const [{ id }] = await db.query<[{ id: string }]>(
    'SELECT (last_value - (NOT is_called)::integer)::text AS id FROM shared.audit_id_seq',
  );
  return id;
}

/** An insert takes this lock before it takes an id, and keeps it until its transaction has ended. */
async function writers(db: Db): Promise<string[]> {
  const locks = await db.query<{ name: string }[]>(
    `SELECT virtualtransaction AS name FROM pg_locks
     WHERE relation = 'shared.audit'::regclass AND mode = 'RowExclusiveLock'
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
  );
  return locks.map(({ name }) => name);
}

/**
 * An id at or below which no entry can appear any more. Entries commit out of order, so this waits
 * for the transactions that are writing now. It takes no lock, so none of them waits for it.
 */
export async function settledId(db: Db, signal: AbortSignal): Promise<string | undefined> {
  const id = await lastIssuedId(db);
  let awaited = await writers(db);
  while (awaited.length > 0) {
    if (signal.aborted) return undefined;
    await setTimeout(POLL_MS);
    const still = await writers(db);
    awaited = awaited.filter((name) => still.includes(name));
  }
  return id;
}
