import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import {
  DEMO_PASSWORD,
  eventually,
  freePort,
  ownProcess,
  queryAt,
  runCluster,
  startMailServer,
  startPortal,
} from '@hearth/testing';

let mail, portal, foster, monitor;
beforeAll(async () => {
  const MONITOR_PORT = await freePort();
  mail = await startMailServer();
  portal = await startPortal({
    settings: { MONITOR_PORT, SMTP_URL: mail.url, RATE_LIMIT: 20 },
    ownCluster: true,
    how: ownProcess(),
  });
  foster = await portal.as('foster');
  monitor = (path) => fetch(`http://127.0.0.1:${MONITOR_PORT}${path}`);
});
afterAll(async () => {
  await portal.stop();
  await mail.stop();
});

const message = (description) => ({ id: randomUUID(), kind: 'message', description });

test('the metrics count requests by pattern and the mail that waits, and are not on the public port', async () => {
  const owed = `SELECT FROM shared.outbox WHERE queue = 'mail' AND done_at IS NULL AND due_at < now() + interval '1 minute'`;
  await eventually(async () => expect(await portal.query(owed)).toEqual([]));
  const release = mail.hold();
  await foster.post(`${foster.home}/requests`, message('Hello'));
  const metrics = await (await monitor('/metrics')).text();
  release();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining([
      'hearth_request_seconds_count{part="provider-records",method="POST",status="201",route="/api/provider-records/providers/:providerId/requests"} 1',
      'hearth_jobs_waiting{queue="mail"} 1',
      'hearth_up{server="database"} 1',
      'hearth_last_backup_timestamp_seconds 0',
    ]),
  );
  expect(metrics).not.toContain(foster.session.providerId);
  expect(await (await fetch(`${portal.url}/metrics`)).text()).not.toContain('hearth_up');
  expect((await foster.get('/metrics')).status).toBe(404);
});

test('with no proxy trusted, a visitor chooses neither their address nor the id of their request', async () => {
  const forged = { 'x-forwarded-for': '203.0.113.7', 'x-request-id': randomUUID() };
  const { headers } = await portal
    .visitor()
    .send('POST', '/session', { login: 'it', password: DEMO_PASSWORD }, forged);
  expect(await portal.query('SELECT DISTINCT ip FROM gateway.sessions')).toEqual([
    { ip: '127.0.0.1' },
  ]);
  expect(headers.get('x-request-id')).toHaveLength(36);
  expect(headers.get('x-request-id')).not.toBe(forged['x-request-id']);
});

test('JSON past 1 MiB is refused', async () => {
  expect((await foster.post(`${foster.home}/requests`, message('x'.repeat(2 ** 20)))).status).toBe(
    413,
  );
});

test('someone past the rate limit is told how long to wait, and others are not held up', async () => {
  const kinship = await portal.as('kinship');
  const answers = await Promise.all(Array.from({ length: 21 }, () => kinship.get(kinship.home)));
  const refused = answers.filter(({ status }) => status !== 200);
  expect(refused).toMatchObject([{ status: 429 }]);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await foster.get(foster.home)).status).toBe(200);
});

test('while the database refuses connections, the process is live but not ready', async () => {
  const statuses = async () => [(await monitor('/live')).status, (await monitor('/ready')).status];
  expect(await statuses()).toEqual([200, 200]);
  await portal.query(`CREATE DATABASE other`);
  const other = portal.databaseUrl().replace(/postgres$/, 'other');
  await queryAt(other, 'ALTER DATABASE postgres ALLOW_CONNECTIONS false');
  try {
    await queryAt(
      other,
      `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE application_name = 'hearth'`,
    );
    expect(await statuses()).toEqual([200, 503]);
    expect(await (await monitor('/metrics')).text()).toContain('hearth_up{server="database"} 0');
  } finally {
    await queryAt(other, 'ALTER DATABASE postgres ALLOW_CONNECTIONS true');
  }
  expect(await statuses()).toEqual([200, 200]);
});

test('a stop lets the request and the mail in hand finish, and does not wait for a spare connection', async () => {
  const release = mail.hold();
  const { reference } = (await foster.post(`${foster.home}/requests`, message('Before the stop')))
    .body;
  await mail.awaited('dana.whitfield@agency.example', reference);
  await once(connect(Number(new URL(portal.url).port), '127.0.0.1'), 'connect');
  const body = message('During the stop');
  const headers = {
    cookie: foster.cookie,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const slow = request(`${portal.url}/api${foster.home}/requests`, { method: 'POST', headers });
  await once(slow, 'continue');

  const stopped = portal.running.gateway.stop('SIGTERM');
  await eventually(() => expect(fetch(portal.url)).rejects.toThrow());
  const [response] = await once(slow.end(JSON.stringify(body)), 'response');
  expect(response.resume().statusCode).toBe(201);
  release();
  expect((await stopped).code).toBe(0);

  const cluster = await runCluster(portal.dataDir);
  const done = `SELECT FROM shared.outbox WHERE payload ->> 'text' LIKE '%Before the stop%' AND done_at IS NOT NULL`;
  expect(await queryAt(cluster.url, done).finally(cluster.stop)).toHaveLength(1);
});
