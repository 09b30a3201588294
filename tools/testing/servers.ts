import { equal, match } from 'node:assert/strict';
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
export async function startValkey(options = []) {
  const port = await freePort();
  const url = `redis://:made-up@${HOST}:${port}`;
  async function call(...command) {
    const redis = new Redis(url, { retryStrategy: () => null }).on('error', () => undefined);
    return redis.call(...command).finally(() => redis.disconnect());
  }
  const args = ['--bind', HOST, '--port', port, '--requirepass', 'made-up', '--save', ''];
  const running = await server(program('valkey-server'), [...args, ...options], {}, () =>
    call('PING'),
  );
  return { url, port, call, ...running };
}

async function startClusterNode() {
  const [folder, busPort] = [scratchFolder(), await freePort()];
  const node = await startValkey([
    '--dir',
    folder,
    '--cluster-enabled',
    'yes',
    '--cluster-port',
    busPort,
    '--cluster-announce-ip',
    HOST,
  ]);
  return {
    ...node,
    busPort,
    stop: () => node.stop().then(() => rmSync(folder, { recursive: true })),
  };
}

/** Two nodes, with half of the slots each. */
export async function startValkeyCluster() {
  const nodes = [await startClusterNode(), await startClusterNode()];
  await nodes[0].call('CLUSTER', 'ADDSLOTSRANGE', 0, 8191);
  await nodes[1].call('CLUSTER', 'ADDSLOTSRANGE', 8192, 16_383);
  await nodes[0].call('CLUSTER', 'MEET', HOST, nodes[1].port, nodes[1].busPort);
  for (const node of nodes)
    await eventually(async () => match(await node.call('CLUSTER', 'INFO'), /state:ok/));
  return nodes;
}

/** PgBouncer as it comes, in front of the database at `databaseUrl`. */
export async function startPooler(databaseUrl, mode) {
  const { port: behind, username, password } = new URL(databaseUrl);
  const [cwd, port] = [scratchFolder(), await freePort()];
  writeFileSync(join(cwd, 'users'), `"${username}" "${password}"`);
  writeFileSync(
    join(cwd, 'pooler.ini'),
    [
      ...['[databases]', `* = host=${HOST} port=${behind}`, '[pgbouncer]', `pool_mode = ${mode}`],
      ...[
        `listen_addr = ${HOST}`,
        `listen_port = ${port}`,
        'unix_socket_dir =',
        'default_pool_size = 50',
      ],
      ...['auth_type = scram-sha-256', 'auth_file = users'],
    ].join('\n'),
  );
  const url = databaseUrl.replace(`:${behind}/`, `:${port}/`);
  const asNobody = process.getuid() === 0 ? ['--user=nobody'] : [];
  const { stop } = await server(program('pgbouncer'), [...asNobody, 'pooler.ini'], { cwd }, () =>
    queryAt(url, 'SELECT'),
  );
  return { url, stop: () => stop().then(() => rmSync(cwd, { recursive: true })) };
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
