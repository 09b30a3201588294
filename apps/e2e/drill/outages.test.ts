// The one-process portal, with its own PostgreSQL and its files on a small disk of their own.
import { spawnSync } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  command,
  copySeededDemo,
  DEMO_PASSWORD,
  eventually,
  files,
  freePort,
  handleOf,
  launch,
  scratchFolder,
  startMailServer,
} from '@hearth/testing';

/** A mount that only the portal sees, and that goes away with it. */
const unshare = [
  '--mount',
  ...(process.getuid() === 0 ? [] : ['--map-current-user', '--keep-caps']),
];
const canMount =
  spawnSync('unshare', [...unshare, 'mount', '-t', 'tmpfs', 'disk', '/mnt']).status === 0;
const ON_SMALL_DISK =
  'mount -t tmpfs -o size=200m,mode=755 disk "$DATA_DIR" && cp -Rp "$0/." "$DATA_DIR" && exec "$@"';

let folders, mail, running, portal, foster;
beforeAll(async () => {
  const [seeded, mountPoint] = (folders = [scratchFolder(), scratchFolder()]);
  await copySeededDemo(seeded);
  mail = await startMailServer();
  const [DATA_DIR, PORT] = [canMount ? mountPoint : seeded, await freePort()];
  const how = canMount
    ? ['unshare', ...unshare, 'sh', '-c', ON_SMALL_DISK, seeded, process.execPath, command]
    : undefined;
  running = await launch(
    ['start', '--demo'],
    { DATA_DIR, PORT, DEMO_PASSWORD, SMTP_URL: mail.url, JOB_LEASE_SECONDS: 4 },
    how,
  );
  const dataDir = canMount ? `/proc/${running.pid}/root${DATA_DIR}` : DATA_DIR;
  portal = handleOf({ url: `http://127.0.0.1:${PORT}`, dataDir });
  foster = await portal.as('foster');
});
afterAll(async () => {
  await running?.stop();
  await mail.stop();
  for (const folder of folders) rmSync(folder, { recursive: true });
});

const message = () => ({
  id: randomUUID(),
  kind: 'message',
  description: randomBytes(1500).toString('hex'),
});
const send = (body) => foster.post(`${foster.home}/requests`, body);

async function resumesWith(body) {
  const { reference } = await eventually(async () => {
    const answer = await send(body);
    expect(answer.status).toBe(201);
    return answer.body;
  });
  await mail.awaited('dana.whitfield@agency.example', reference);
}

test('a private database that is killed is started again, and requests and mail go on', async () => {
  const serverId = () =>
    parseInt(readFileSync(join(portal.dataDir, 'postgres/postmaster.pid'), 'utf8'));
  const killed = serverId();
  process.kill(killed, 'SIGKILL');
  await eventually(() => expect(serverId()).not.toBe(killed));
  await resumesWith(message());
});

(canMount ? test : test.skip)(
  'a full disk is named, loses nothing acknowledged, and needs no restart',
  async () => {
    const filler = join(portal.dataDir, 'filler');
    const fill = () =>
      expect(() => writeFileSync(filler, Buffer.alloc(200 * 2 ** 20), { flag: 'a' })).toThrow(
        'ENOSPC',
      );
    const full = { status: 507, detail: expect.stringContaining('disk is full') };
    const stored = () => readdirSync(join(portal.dataDir, 'files'));
    const before = stored();
    fill();
    expect(
      (await foster.upload(`${foster.home}/files`, 'Lease.pdf', files.pdf)).body,
    ).toMatchObject(full);
    expect(stored()).toEqual(before);

    // The database goes on until a table needs another page.
    const acknowledged = [];
    let body, answer;
    while ((answer = await send((body = message()))).status === 201) acknowledged.push(body.id);
    expect(answer.body).toMatchObject(full);

    rmSync(filler);
    await resumesWith(body);
    expect((await foster.upload(`${foster.home}/files`, 'Lease.pdf', files.pdf)).status).toBe(201);
    const ids = [...acknowledged, body.id];
    expect(
      await portal.query('SELECT FROM shared.requests WHERE id = ANY($1)', [ids]),
    ).toHaveLength(ids.length);
  },
);
