import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@hearth/contracts';
import { constantCase } from 'change-case';
import { Client } from './client';
import { DEMO_PASSWORD, freePort, hearth, launch, scratchFolder } from './hearth';
import { clusterUrl, queryAt } from './query';
import { newDatabase } from './run';
import { copySeededDemo } from './seeded-demo';

/** The ways in which a test reaches a portal. */
export function handleOf({ url, dataDir, settings = {}, flags = ['--demo'] }) {
  const clients = {};
  const databaseUrl = () => settings.DATABASE_URL ?? clusterUrl(dataDir);
  const portal = {
    url,
    dataDir,
    settings,
    visitor: () => new Client(url),
    /** A demo user, signed in once. */
    as: (login) => (clients[login] ??= new Client(url).signIn(login, DEMO_PASSWORD)),
    /** Gives a member of a demo home a login, and signs them in. */
    async asMember(name) {
      const login = name.toLowerCase().replace(/\W/g, '');
      await portal.query(
        `INSERT INTO gateway.users (id, username, name, roles, member_id, password_hash)
         SELECT gen_random_uuid(), $1, member.name, roles, member.id, password_hash
         FROM provider_records.household member, gateway.users WHERE member.name = $2 AND username = 'foster'`,
        [login, name],
      );
      return portal.as(login);
    },
    /** The id of a demo child. */
    childId: async (name) =>
      (await portal.query('SELECT id FROM children.children WHERE name LIKE $1', [`${name} %`]))[0]
        .id,
    databaseUrl,
    query: async (sql, parameters) => queryAt(databaseUrl(), sql, parameters),
    hearth: (...args) => hearth([...args, ...flags], settings),
    /** `hearth import` of a file with this content. */
    import(section, content, ...options) {
      const path = join(dataDir, randomUUID());
      writeFileSync(path, content);
      return portal.hearth('import', section, path, ...options);
    },
  };
  return portal;
}

/**
 * A portal for a test that stops it or changes its settings. With `apart`, the gateway, the worker and
 * each service are served by themselves. `how` is as for `launch`. Its database is on the run's server
 * unless it has an `ownCluster`. `fill` takes the settings, and puts its data in place of the demo's.
 * A browser makes passkeys only for a `host` that is a name.
 */
export async function startPortal({
  demo = true,
  apart = false,
  settings: given = {},
  ownCluster = !process.env.HEARTH_TEST_RUN,
  host = '127.0.0.1',
  how = undefined,
  fill = undefined,
} = {}) {
  const dataDir = scratchFolder();
  const seeded = demo && !fill;
  if (seeded && ownCluster) await copySeededDemo(dataDir);
  const database = ownCluster ? undefined : await newDatabase(seeded && dataDir);
  const port = await freePort();
  const url = `http://${host}:${port}`;
  const flags = demo ? ['--demo'] : [];
  const stores = { DATA_DIR: dataDir, ...(database && { DATABASE_URL: database.url }) };
  const settings = { ...stores, PORT: port, PUBLIC_URL: url, DEMO_PASSWORD, ...given };
  await fill?.(stores);

  const addresses = {};
  const parts = { gateway: [apart ? ['serve', 'gateway'] : ['start'], addresses] };
  for (const name of apart ? serviceNames : []) {
    const PORT = await freePort();
    addresses[`${constantCase(name)}_URL`] = `http://127.0.0.1:${PORT}`;
    Object.assign(parts, { [name]: [['serve', name], { PORT }], worker: [['serve', 'worker']] });
  }
  const running = {};
  async function start(part = 'gateway', thisTime = how, changed = {}) {
    const [args, own] = parts[part];
    running[part] = await launch(
      [...args, ...flags],
      { ...settings, ...own, ...changed },
      thisTime,
    );
  }
  async function stop() {
    await Promise.all(Object.values(running).map((process) => process.stop()));
    await database?.drop();
    rmSync(dataDir, { recursive: true, force: true });
  }
  await Promise.all(Object.keys(parts).map((part) => start(part)));
  return { ...handleOf({ url, dataDir, settings, flags }), addresses, running, start, stop };
}
