import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { Client } from './client';
import { freePort, hearth, launch, scratchFolder } from './hearth';
import { copySeededDemo } from './seeded-demo';

export const DEMO_PASSWORD = 'made-up-password-1';

async function query(dataDir, sql, parameters) {
  const port = readFileSync(join(dataDir, 'postgres/postmaster.pid'), 'utf8').split('\n')[3];
  const password = readFileSync(join(dataDir, 'database-password'), 'utf8');
  const client = new pg.Client(`postgres://hearth:${password}@127.0.0.1:${port}/postgres`);
  await client.connect();
  return (await client.query(sql, parameters).finally(() => client.end())).rows;
}

/**
 * The built portal on a PostgreSQL cluster of its own. With `apart`, the gateway, the service and the
 * worker (if there is a mail server) each get a process.
 */
export async function startPortal({ demo = true, apart = false, settings: given = {} } = {}) {
  const dataDir = scratchFolder();
  if (demo) await copySeededDemo(dataDir);
  const [port, servicePort] = [await freePort(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const flags = demo ? ['--demo'] : [];
  const settings = { DATA_DIR: dataDir, PORT: port, PUBLIC_URL: url, DEMO_PASSWORD, ...given };

  const parts = apart
    ? {
        gateway: [
          ['serve', 'gateway'],
          { PROVIDER_RECORDS_URL: `http://127.0.0.1:${servicePort}` },
        ],
        service: [['serve', 'provider-records'], { PORT: servicePort }],
        ...(settings.SMTP_URL && { worker: [['serve', 'worker']] }),
      }
    : { gateway: [['start']] };
  const running = {};
  const clients = {};

  const portal = {
    url,
    dataDir,
    settings,
    running,
    serviceUrl: `http://127.0.0.1:${servicePort}`,
    async start(part = 'gateway') {
      const [args, own] = parts[part];
      running[part] = await launch([...args, ...flags], { ...settings, ...own });
    },
    async stop() {
      for (const process of Object.values(running)) await process.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
    visitor: () => new Client(url),
    /** A demo user, signed in once for the whole test file. */
    as: (login) => (clients[login] ??= new Client(url).signIn(login, DEMO_PASSWORD)),
    query: (sql, parameters) => query(dataDir, sql, parameters),
    hearth: (...args) => hearth([...args, ...flags], settings),
    /** `hearth import` of a file with this content. */
    import(section, content, ...options) {
      const path = join(dataDir, randomUUID());
      writeFileSync(path, content);
      return portal.hearth('import', section, path, ...options);
    },
  };
  for (const part of Object.keys(parts)) await portal.start(part);
  return portal;
}
