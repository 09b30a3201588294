// The portal on the servers that a host may put under it or in front of it.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  copySeededDemo,
  DEMO_PASSWORD,
  eventually,
  hearth,
  queryAt,
  runCluster,
  scratchFolder,
  startMailServer,
  startPooler,
  startPortal,
  startValkeyCluster,
} from '@hearth/testing';

let mail, stops;
beforeEach(async () => {
  mail = await startMailServer();
  stops = [mail.stop];
});
afterEach(async () => {
  for (const stop of stops.reverse()) await stop();
});

const kept = (server) => stops.push(server.stop) && server;
const start = async (settings, more) =>
  kept(await startPortal({ settings: { SMTP_URL: mail.url, ...settings }, ...more }));
const write = async (family) =>
  (
    await family.post(`${family.home}/requests`, {
      id: randomUUID(),
      kind: 'message',
      description: 'Hello',
    })
  ).body;
const mailed = ({ reference }) => mail.awaited('dana.whitfield@agency.example', reference);

test.each(['session', 'transaction'])(
  'behind PgBouncer in %s mode, reads, jobs and backups work',
  async (mode) => {
    const DATA_DIR = scratchFolder();
    stops.push(() => rmSync(DATA_DIR, { recursive: true }));
    await copySeededDemo(DATA_DIR);
    const cluster = kept(await runCluster(DATA_DIR));
    const pooler = kept(await startPooler(cluster.url, mode));
    const portal = await start(
      { DATABASE_URL: pooler.url, DATA_DIR },
      { ownCluster: true, fill: () => undefined },
    );
    const [foster, admin] = [await portal.as('foster'), await portal.as('admin')];

    const todos = `/providers/${foster.session.providerId}/todos`;
    for (const answer of await Promise.all(Array.from({ length: 30 }, () => foster.read(todos))))
      expect(answer.unavailable).toEqual([]);
    await mailed(await write(foster));
    expect((await admin.get('/provider-records/sections/pets/export')).status).toBe(200);

    const backUp = (more) =>
      hearth(['backup', join(DATA_DIR, randomUUID())], { ...portal.settings, ...more });
    expect((await backUp()).stderr.includes('Set DATABASE_DIRECT_URL')).toBe(
      mode === 'transaction',
    );
    expect(
      await backUp(mode === 'transaction' && { DATABASE_DIRECT_URL: cluster.url }),
    ).toMatchObject({ code: 0 });
    expect(
      await queryAt(
        pooler.url,
        `SELECT current_setting('search_path') AS path, current_setting('jit') AS jit`,
      ),
    ).toEqual([{ path: '"$user", public', jit: 'on' }]);
    expect(portal.running.gateway.output.stderr).toBe('');
  },
);

test('on a Valkey cluster jobs move, and health says when they stop', async () => {
  const nodes = (await startValkeyCluster()).map(kept);
  // The node that it is given is not the one with the queue's keys.
  const other = nodes[(await nodes[0].call('CLUSTER', 'KEYSLOT', '{hearth}')) < 8192 ? 1 : 0];
  const portal = await start({ REDIS_URL: other.url, JOB_LEASE_SECONDS: 2 });
  const foster = await portal.as('foster');
  const health = async () => (await portal.visitor().get('/health')).body;
  await mailed(await write(foster));
  expect(await health()).toEqual({ status: 'ok' });

  const allowScripts = (sign) =>
    Promise.all(nodes.map(({ call }) => call('ACL', 'SETUSER', 'default', `${sign}@scripting`)));
  await allowScripts('-');
  const request = await write(foster);
  await eventually(async () =>
    expect(await health()).toMatchObject({ status: 503, detail: 'Not answering: jobs.' }),
  );
  await allowScripts('+');
  await mailed(request);
  expect(await health()).toEqual({ status: 'ok' });
});

test("a proxy's ports are no part of a visitor's address", async () => {
  const portal = await start({ TRUSTED_PROXIES: '127.0.0.1,10.0.0.1' });
  for (const from of [
    '203.0.113.7:4711',
    '203.0.113.7:4712, 10.0.0.1:80',
    '[2001:db8::7]:4711',
    '2001:db8::7',
  ])
    await portal
      .visitor()
      .send(
        'POST',
        '/session',
        { login: 'it', password: DEMO_PASSWORD },
        { 'x-forwarded-for': from },
      );
  expect(await portal.query('SELECT ip FROM gateway.sessions ORDER BY created_at')).toEqual(
    ['203.0.113.7', '203.0.113.7', '2001:db8::7', '2001:db8::7'].map((ip) => ({ ip })),
  );
});
