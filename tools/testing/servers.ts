import { equal } from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { eventually } from './eventually';
import { freePort, scratchFolder } from './hearth';
import { program } from './programs';
import { clusterUrl, queryAt } from './query';

const HOST = '127.0.0.1';

/** A real server that a test can kill and start again. It is started until it answers. */
async function server(path, args, options, answers) {
  let child;
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  const start = () =>
    eventually(() => {
      if (!isRunning()) child = spawn(path, args, { stdio: 'ignore', ...options });
      return answers();
    }, 120_000);
  const stop = async (signal = 'SIGKILL') =>
    isRunning() && child.kill(signal) && once(child, 'exit');
  await start().catch((error) => stop().then(() => Promise.reject(error)));
  return { start, stop };
}

/** Runs the private cluster of a DATA_DIR without Hearth, as a server of its own. */
export async function runCluster(dataDir, options = []) {
  const cluster = join(dataDir, 'postgres');
  const [postgres] = readFileSync(join(cluster, 'postmaster.opts'), 'utf8').split(' "');
  const { uid, gid } = statSync(cluster);
  const port = await freePort();
  const url = clusterUrl(dataDir, port);
  const args = ['-D', cluster, '-h', HOST, '-p', port, '-k', '', '-N', 200, ...options];
  const { start, stop } = await server(postgres, args, { uid, gid, cwd: cluster }, () =>
    queryAt(url, 'SELECT'),
  );
  return { url, start, kill: () => stop(), stop: () => stop('SIGINT') };
}

/** It saves nothing, so a kill wipes it. */
export async function startValkey() {
  const port = await freePort();
  const url = `redis://:made-up@${HOST}:${port}`;
  async function call(...command) {
    const redis = new Redis(url, { retryStrategy: () => null }).on('error', () => undefined);
    return redis.call(...command).finally(() => redis.disconnect());
  }
  const args = ['--bind', HOST, '--port', port, '--requirepass', 'made-up', '--save', ''];
  return { url, call, ...(await server(program('valkey-server'), args, {}, () => call('PING'))) };
}

/** SeaweedFS, with one bucket and one key for it. */
export async function startBucket() {
  const folder = scratchFolder();
  const [accessKey, secretKey] = ['made-up-id', 'made-up-secret'];
  const identity = {
    name: 'portal',
    credentials: [{ accessKey, secretKey }],
    actions: ['Read', 'Write', 'List'],
  };
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }));
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    for (const port of [`${part}.port`, `${part}.port.grpc`]) ports[port] = await freePort();
  }
  const flags = {
    ...ports,
    ip: HOST,
    dir: folder,
    s3: true,
    's3.config': 's3.json',
    's3.port.iceberg': 0,
    's3.localSocket': 's3.sock',
    'filer.localSocket': 'filer.sock',
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 200,
    'volume.max': 30,
    'volume.minFreeSpace': '100MiB',
  };
  const endpoint = `http://${HOST}:${ports['s3.port']}`;
  // Its filer shows the bucket without a signature.
  const objects = `http://${HOST}:${ports['filer.port']}/buckets/hearth`;
  async function answers() {
    equal((await fetch(`${objects}/first`, { method: 'PUT', body: 'first' })).status, 201);
    await fetch(endpoint);
  }
  const args = ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const { stop } = await server(program('weed'), args, { cwd: folder }, answers);
  return {
    settings: {
      S3_BUCKET: 'hearth',
      S3_ENDPOINT: endpoint,
      S3_ACCESS_KEY_ID: accessKey,
      S3_SECRET_ACCESS_KEY: secretKey,
    },
    async read(id) {
      const response = await fetch(`${objects}/${id}`);
      return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined;
    },
    remove: (id) => fetch(`${objects}/${id}`, { method: 'DELETE' }),
    stop: () => stop().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}
