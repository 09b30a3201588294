import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

export async function queryAt(url, sql, parameters) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, parameters).finally(() => client.end())).rows;
}

const portOf = (dataDir) =>
  readFileSync(join(dataDir, 'postgres/postmaster.pid'), 'utf8').split('\n')[3];

export function clusterUrl(dataDir, port = portOf(dataDir)) {
  const password = readFileSync(join(dataDir, 'database-password'), 'utf8');
  return `postgres://hearth:${password}@127.0.0.1:${port}/postgres`;
}

/** Runs SQL on the private cluster of a DATA_DIR. */
export const query = async (dataDir, sql, parameters) =>
  queryAt(clusterUrl(dataDir), sql, parameters);

/** Every row of every table but the queue's, as sorted JSON texts, by table. */
export async function readTables(url, condition = 'true') {
  const tables = await queryAt(
    url,
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
     WHERE schemaname NOT IN ('pg_catalog', 'information_schema', 'bullmq')`,
  );
  const reads = tables.map(
    ({ name }) =>
      `SELECT '${name}' AS name, array(SELECT to_jsonb(whole)::text FROM ${name} whole WHERE ${condition} ORDER BY 1) AS rows`,
  );
  const read = await queryAt(url, reads.join(' UNION ALL '));
  return Object.fromEntries(read.map(({ name, rows }) => [name, rows]));
}

/** The locks that are being waited for in one database. Other tests have theirs on the same server. */
export const AWAITED_LOCKS = `SELECT FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE NOT granted AND datname = current_database()`;

/** Those of a restored database, without the one entry in its audit trail that tells of the restore. */
export async function readRestoredTables(url) {
  const tables = await readTables(url);
  const entries = tables['shared.audit'];
  const told = entries.findLastIndex((row) => row.includes('backup.restore'));
  if (told < 0) throw new Error('The audit trail does not tell of the restore.');
  entries.splice(told, 1);
  return tables;
}
