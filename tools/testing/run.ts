// What the tests of one run share: a database server, whose first database is the seeded demo.
import { randomUUID } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './hearth';
import { queryAt } from './query';
import { copySeededDemo } from './seeded-demo';
import { runCluster } from './servers';

const inRun = (...path) => join(process.env.HEARTH_TEST_RUN, ...path);
const urlOf = (database) => process.env.HEARTH_TEST_DATABASE.replace(/\w+$/, database);

/** Where a worker notes a portal that is to last until the run ends. */
export const notesOf = (worker) => inRun('portals', worker);

/** A folder that is removed when the run ends. */
export const lastingFolder = () => mkdtempSync(inRun('data-'));

export function copyDemoFiles(dataDir) {
  for (const kept of ['files', 'secret-key'])
    cpSync(inRun(kept), join(dataDir, kept), { recursive: true });
}

export function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** A new database on the run's server. With a `dataDir` it is the demo, whose files and key go there. */
export async function newDatabase(dataDir = undefined) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const order = (sql) => queryAt(urlOf('template1'), sql);
  await order(
    `CREATE DATABASE ${name} TEMPLATE ${dataDir ? 'postgres' : 'template0'} STRATEGY file_copy`,
  );
  if (dataDir) copyDemoFiles(dataDir);
  return { url: urlOf(name), drop: () => order(`DROP DATABASE ${name} WITH (FORCE)`) };
}

/** Returns the way to end it. */
export default async function startRun() {
  process.env.HEARTH_TEST_RUN = scratchFolder();
  await copySeededDemo(inRun());
  mkdirSync(inRun('portals'));
  // Proving a password takes longer than most queries.
  writeFileSync(inRun('postgres/pg_hba.conf'), 'host all all 127.0.0.1/32 trust');
  const cluster = await runCluster(inRun(), [
    '-F',
    '--autovacuum=off',
    '--wal_level=minimal',
    '--max_wal_senders=0',
    '--synchronous_commit=off',
    '--full_page_writes=off',
    '-N',
    400,
  ]);
  process.env.HEARTH_TEST_DATABASE = cluster.url;
  return async () => {
    for (const worker of readdirSync(inRun('portals')))
      signal(JSON.parse(readFileSync(notesOf(worker), 'utf8')).pid, 'SIGKILL');
    await cluster.stop();
    rmSync(inRun(), { recursive: true, maxRetries: 5 });
  };
}
