import { deepEqual } from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dateIn, serviceNames } from '@hearth/contracts';
import {
  clusterUrl,
  copySeededDemo,
  DEMO_PASSWORD,
  eventually,
  freePort,
  launch,
  queryAt,
} from '../testing/index.ts';
import { constantCase } from 'change-case';
import { generateAgency, generator, signInPeople } from './agency/index.js';

/** One person makes thousands of calls a second here, so the limit is raised. It is still counted. */
const RATE_LIMIT = 1_000_000;

async function start(args, DATA_DIR, given = {}, how = undefined) {
  const PORT = await freePort();
  const url = `http://127.0.0.1:${PORT}`;
  const settings = { DATA_DIR, PORT, PUBLIC_URL: url, DEMO_PASSWORD, RATE_LIMIT, ...given };
  return { url, ...(await launch([...args, '--demo'], settings, how)) };
}

const UNCHAINED = `SELECT FROM shared.audit WHERE id > (SELECT coalesce(max(entry_id), 0) FROM shared.audit_chain) LIMIT 1`;

/** Or else the worker would be chaining entries while something else is measured. */
export const chained = (dataDir) =>
  eventually(async () => deepEqual(await queryAt(clusterUrl(dataDir), UNCHAINED), []), 30 * 60_000);

/** Generating takes minutes, so an agency is kept for the day. */
export async function prepareAgency(homes) {
  const dataDir = join(tmpdir(), `hearth-bench-${homes}`);
  const stampFile = join(dataDir, 'generated');
  const stamp = createHash('sha256')
    .update(generator)
    .update(dateIn('America/Chicago'))
    .digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return dataDir;

  console.error(`Generating ${homes} homes in ${dataDir}`);
  rmSync(dataDir, { recursive: true, force: true });
  mkdirSync(dataDir);
  await copySeededDemo(dataDir);
  const portal = await start(['start'], dataDir);
  await generateAgency(clusterUrl(dataDir), homes)
    .then(() => chained(dataDir))
    .finally(() => portal.stop());
  writeFileSync(stampFile, stamp);
  return dataDir;
}

export const startOneProcess = (dataDir, settings, how) => start(['start'], dataDir, settings, how);

/** The gateway and each service in a process of its own. */
export async function startApart(dataDir) {
  const parts = await Promise.all(serviceNames.map((name) => start(['serve', name], dataDir)));
  const addresses = serviceNames.map((name, index) => [
    `${constantCase(name)}_URL`,
    parts[index].url,
  ]);
  const gateway = await start(['serve', 'gateway'], dataDir, Object.fromEntries(addresses));
  return { ...gateway, stop: () => Promise.all([gateway, ...parts].map((part) => part.stop())) };
}

/** Runs some work against an agency in one process, with its people signed in. */
export async function withAgency(dataDir, work, settings) {
  const portal = await startOneProcess(dataDir, settings);
  try {
    const databaseUrl = clusterUrl(dataDir);
    return await work({ ...portal, dataDir, databaseUrl, people: await signInPeople(databaseUrl) });
  } finally {
    await portal.stop();
  }
}
