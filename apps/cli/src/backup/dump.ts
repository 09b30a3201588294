import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Db } from '@hearth/server/database';
import { PlainError, type Settings } from '@hearth/server/platform';
import pg from 'pg';
import { findProgram } from '../database/postgres-programs';
import { forLibpq } from '../database/tls-url';
import type { Cleanup } from '../platform/cleanup';
import type { Stores } from '../platform/open-stores';

type Client = (
  files: { input?: FileHandle; output?: FileHandle },
  ...args: string[]
) => Promise<void>;

/** One of PostgreSQL's clients, of the server's own version: a dump by a newer one may not load again. */
export async function findClient(
  name: 'pg_dump' | 'psql',
  { db, database }: Stores,
  settings: Settings,
  cleanup: Cleanup,
): Promise<Client> {
  const [{ version }] = await db.query<[{ version: number }]>(
    `SELECT current_setting('server_version_num')::integer / 10000 AS version`,
  );
  const program = await findProgram(name, settings.postgresBin, version);
  if (!program) {
    throw new PlainError(
      `${name} of PostgreSQL ${version} was not found. Install it, or set POSTGRES_BIN to its folder.`,
    );
  }
  // Any user can read a command line, so the password goes in the environment.
  const url = forLibpq(database.url);
  const env = {
    ...process.env,
    ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }),
  };
  url.password = '';
  const ending = new AbortController();
  cleanup.add(() => ending.abort());
  return async ({ input, output }, ...args) => {
    const client = spawn(program, ['--no-password', `--dbname=${url.href}`, ...args], {
      env,
      signal: ending.signal,
      stdio: [input?.fd ?? 'ignore', output?.fd ?? 'ignore', 'pipe'],
    });
    const [complaint, [code]] = await Promise.all([
      text(client.stderr as Readable),
      once(client, 'close'),
    ]);
    if (code !== 0) throw new PlainError(`${name} failed: ${complaint.trim() || code}`);
  };
}

/** So that a row reads as the same text on any server. */
const SAME_TEXT = `SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres';
  SET extra_float_digits = 3; SET bytea_output = 'hex';`;

/** A number that depends on every value in a table, and not on the order of its rows. */
const DIGEST = `coalesce(sum(
  ('x' || left(encode(sha256(convert_to(whole_row::text, 'UTF8')), 'hex'), 15))::bit(60)::bigint
), 0)::text`;

/** The queue is left out, since the outbox fills it again. */
export async function listTables(db: Db): Promise<string[]> {
  const tables = await db.query<{ name: string }[]>(
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
     WHERE schemaname NOT IN ('pg_catalog', 'information_schema', 'bullmq') ORDER BY 1`,
  );
  return tables.map(({ name }) => name);
}

/** Writes the database as a transaction sees it. The SQL ends by failing unless every table loaded as it was. */
export async function dumpSnapshot(pgDump: Client, tx: Db, output: FileHandle) {
  const [{ id }] = await tx.query<[{ id: string }]>('SELECT pg_export_snapshot() AS id');
  await pgDump(
    { output },
    ...[`--snapshot=${id}`, '--exclude-schema=bullmq', '--no-sync'],
    ...['--no-owner', '--no-privileges', '--no-comments'],
  );

  await tx.query(SAME_TEXT);
  const tables = await listTables(tx);
  const checks = [SAME_TEXT];
  let rows = 0;
  for (const table of tables) {
    const [{ count, digest }] = await tx.query<[{ count: number; digest: string }]>(
      `SELECT count(*), ${DIGEST} AS digest FROM ${table} whole_row`,
    );
    rows += count;
    checks.push(`DO $$ BEGIN IF (SELECT ${DIGEST} FROM ${table} whole_row) <> '${digest}' THEN
      RAISE '% differs from the original', ${pg.escapeLiteral(table)}; END IF; END $$;`);
  }
  await output.appendFile(`${checks.join('\n')}\n`);
  return { tables: tables.length, rows };
}

const CLEAR = `SET client_min_messages = warning; DO $$ DECLARE statement text; BEGIN
  FOR statement IN
    SELECT format('DROP SCHEMA %I CASCADE', nspname) FROM pg_namespace
    WHERE pg_get_userbyid(nspowner) = current_user AND nspname !~ '^(pg_.*|information_schema|public)$'
    UNION ALL
    SELECT format('DROP TABLE public.%I CASCADE', tablename) FROM pg_tables
    WHERE tableowner = current_user AND schemaname = 'public'
  LOOP EXECUTE statement; END LOOP;
END $$`;

/** Replaces what is in the database with a dump, whole or not at all. */
export async function loadDump(psql: Client, input: FileHandle): Promise<void> {
  await psql(
    { input },
    ...['--no-psqlrc', '--quiet', '--single-transaction', '--set=ON_ERROR_STOP=1'],
    ...['--set=VERBOSITY=terse', `--command=${CLEAR}`, '--file=-', '--command=ANALYZE'],
  );
}
