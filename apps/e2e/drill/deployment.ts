import { rmSync } from 'node:fs';
import { serviceNames } from '@hearth/contracts';
import {
  Client,
  copySeededDemo,
  DEMO_PASSWORD,
  freePort,
  launch,
  queryAt,
  runCluster,
  scratchFolder,
  startBucket,
  startMailServer,
  startValkey,
} from '@hearth/testing';
import { constantCase } from 'change-case';

/** An empty database whose owner is no superuser, as at a hosting provider. */
async function startDatabase(folder) {
  await copySeededDemo(folder);
  const cluster = await runCluster(folder);
  await queryAt(cluster.url, `CREATE ROLE portal LOGIN PASSWORD 'made/up'`);
  await queryAt(cluster.url, 'CREATE DATABASE portal OWNER portal');
  return { ...cluster, url: `postgres://portal:made%2Fup@${new URL(cluster.url).host}/portal` };
}

/** Starts things together. Each is noted as it comes up, so that none is left running if another fails. */
async function together(startings) {
  const failed = (await Promise.allSettled(startings)).find(({ reason }) => reason);
  if (failed) throw failed.reason;
}

/** The portal as a large agency runs it: two gateways, each service apart, two workers, Valkey and S3. */
export class Deployment {
  servers = {};
  running = {};
  parts = { 'worker 1': {}, 'worker 2': {} };
  folders = [scratchFolder(), scratchFolder()];

  async start(given) {
    const { servers, parts } = this;
    const starters = {
      database: startDatabase,
      valkey: () => startValkey(),
      bucket: startBucket,
      mail: () => startMailServer(),
    };
    await together(
      Object.entries(starters).map(
        async ([name, start]) => (servers[name] = await start(this.folders[0])),
      ),
    );
    this.settings = {
      DATA_DIR: this.folders[1],
      DATABASE_URL: servers.database.url,
      REDIS_URL: servers.valkey.url,
      SMTP_URL: servers.mail.url,
      ...servers.bucket.settings,
      SECRET_KEY: 'a made-up key of at least 32 characters',
      DEMO_PASSWORD,
      LOG_LEVEL: 'info',
      ...given,
    };
    const addresses = {};
    for (const name of serviceNames) {
      parts[name] = { PORT: await freePort() };
      addresses[`${constantCase(name)}_URL`] = `http://127.0.0.1:${parts[name].PORT}`;
    }
    parts['gateway 1'] = { ...addresses, PORT: await freePort(), TRUSTED_PROXIES: '127.0.0.1' };
    parts['gateway 2'] = {
      ...addresses,
      PORT: await freePort(),
      TRUSTED_PROXIES: '10.0.0.0/8, ::1',
    };
    // All at once on an empty database, so that each of them finds every migration still to run.
    await together(Object.keys(parts).map((part) => this.launch(part)));
  }

  async launch(part) {
    const [name] = part.split(' ');
    this.running[part] = await launch(['serve', name, '--demo'], {
      ...this.settings,
      ...this.parts[part],
    });
  }

  /** A browser that reaches this gateway, with another's session if one is given. */
  at(gateway, { cookie = '', session } = {}) {
    const client = new Client(`http://127.0.0.1:${this.parts[`gateway ${gateway}`].PORT}`);
    return Object.assign(client, { cookie, session });
  }

  as = (login) => this.at(1).signIn(login, DEMO_PASSWORD);

  query = (sql, parameters) => queryAt(this.settings.DATABASE_URL, sql, parameters);

  stopParts = (signal) => Promise.all(Object.values(this.running).map((part) => part.stop(signal)));

  async stop() {
    await this.stopParts('SIGKILL');
    await Promise.all(Object.values(this.servers).map((server) => server.stop()));
    for (const folder of this.folders) rmSync(folder, { recursive: true, force: true });
  }
}
