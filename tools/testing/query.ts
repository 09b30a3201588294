import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

/** Runs SQL on the private cluster of a DATA_DIR. */
export async function query(dataDir, sql, parameters) {
  const port = readFileSync(join(dataDir, 'postgres/postmaster.pid'), 'utf8').split('\n')[3];
  const password = readFileSync(join(dataDir, 'database-password'), 'utf8');
  const client = new pg.Client(`postgres://hearth:${password}@127.0.0.1:${port}/postgres`);
  await client.connect();
  return (await client.query(sql, parameters).finally(() => client.end())).rows;
}
