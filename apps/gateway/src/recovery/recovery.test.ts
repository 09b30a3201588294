import { borrowPortal, DEMO_PASSWORD, eventually } from '@hearth/testing';
import { TOTP } from 'otpauth';

const [GRACE, OWN] = ['grace.okafor@family.example', 'lantern-path-7'];
let portal;
beforeEach(async () => (portal = await borrowPortal()));
afterEach(() => portal.stop());

const post = (path, body) => portal.visitor().post(path, body);
const attempt = (login, password, code) => post('/session', { login, password, code });
const tokenTo = async (to, words) => (await portal.mail.linkTo(to, words)).split('/').at(-1);
const proof = { currentPassword: DEMO_PASSWORD };

async function resetToken() {
  await post('/password/forgot', { email: GRACE });
  return tokenTo(GRACE, 'Reset your password');
}

test('forgot password answers alike for any address, and its link comes from PUBLIC_URL', async () => {
  const ask = (email) =>
    portal
      .visitor()
      .send('POST', '/password/forgot', { email }, { 'x-forwarded-host': 'elsewhere.example' });
  const [known, unknown] = [
    await ask(' Dana.Whitfield@Agency.example '),
    await ask('nobody@family.example'),
  ];
  expect([known.status, known.body]).toEqual([204, unknown.body]);
  expect(unknown.status).toBe(204);
  expect((await portal.mail.awaited('dana.whitfield@agency.example', 'Reset')).text).toContain(
    `${portal.url}/reset-password/`,
  );
  expect(portal.mail.about('Reset')).toHaveLength(1);
});

test('a reset link works once, ends every session, and is nowhere in the database', async () => {
  const session = await portal.as('foster');
  const token = await resetToken();
  expect(
    JSON.stringify(await portal.query('SELECT * FROM gateway.links, shared.outbox')),
  ).not.toContain(token);
  expect(
    (await post('/password/reset', { token, password: 'password1' })).body.errors[0].message,
  ).toMatch(/too common/);
  const both = await Promise.all(
    [OWN, OWN].map((password) => post('/password/reset', { token, password })),
  );
  expect(both.map(({ status }) => status).sort()).toEqual([204, 410]);
  expect((await session.get('/session')).status).toBe(401);
  expect((await attempt('foster', DEMO_PASSWORD)).status).toBe(401);
  expect((await attempt('foster', OWN)).status).toBe(200);
  await portal.mail.awaited(GRACE, 'Your password was changed');
});

test('a reset link lasts an hour', async () => {
  const token = await resetToken();
  for (const [minutes, status] of [
    [59, 200],
    [2, 410],
  ]) {
    await portal.query(
      `UPDATE gateway.links SET expires_at = expires_at - make_interval(mins => $1)`,
      [minutes],
    );
    expect((await post('/password/link', { token })).status).toBe(status);
  }
});

test('a stranger cannot fill an inbox with reset links', async () => {
  await Promise.all(Array.from({ length: 6 }, () => post('/password/forgot', { email: GRACE })));
  expect(await portal.query('SELECT FROM gateway.links')).toHaveLength(3);
});

test('guesses from elsewhere shut out neither a known address nor the owner of the mailbox', async () => {
  await portal.as('kinship');
  await portal.query(
    `INSERT INTO shared.throttles SELECT 'account:' || id, 99, 9e12 FROM gateway.users WHERE username IN ('foster', 'kinship')
     ON CONFLICT (key) DO UPDATE SET points = 99`,
  );
  expect((await attempt('kinship', DEMO_PASSWORD)).status).toBe(200);
  expect((await attempt('foster', DEMO_PASSWORD)).status).toBe(429);
  await post('/password/reset', { token: await resetToken(), password: OWN });
  await portal.query(
    `INSERT INTO shared.throttles SELECT 'account:' || id, 99, 9e12 FROM gateway.users WHERE username = 'foster'`,
  );
  expect((await attempt('foster', OWN)).status).toBe(200);
});

test('a new password must differ by three characters, and ends the other sessions only', async () => {
  const [here, there] = [
    await portal.as('foster'),
    await portal.visitor().signIn('foster', DEMO_PASSWORD),
  ];
  const change = async (body) =>
    (await here.post('/account/password', { ...proof, ...body })).body.errors?.[0];
  expect(await change({ password: `${DEMO_PASSWORD}23` })).toMatchObject({ field: 'password' });
  expect(await change({ currentPassword: 'wrong', password: OWN })).toMatchObject({
    field: 'currentPassword',
  });
  expect((await here.read('/account/devices')).items).toHaveLength(2);
  expect(await change({ password: OWN })).toBeUndefined();
  expect([(await here.get('/session')).status, (await there.get('/session')).status]).toEqual([
    200, 401,
  ]);
});

test("a new address counts once it is confirmed, is announced at the old one, and keeps a worker's homes", async () => {
  const field = await portal.as('field');
  await field.post('/account/email', { ...proof, email: 'Dana@Agency.example' });
  expect(await field.read('/account')).toMatchObject({
    email: 'dana.whitfield@agency.example',
    unconfirmedEmail: 'dana@agency.example',
  });
  const token = await tokenTo('dana@agency.example', 'Confirm');
  expect((await post('/password/reset', { token, password: OWN })).status).toBe(410);
  expect((await post('/email/confirm', { token })).status).toBe(204);
  await portal.mail.awaited('dana.whitfield@agency.example', 'Your email address was changed');
  expect((await field.read('/session')).email).toBe('dana@agency.example');
  await eventually(async () =>
    expect((await field.read('/provider-records/providers?scope=mine')).total).toBe(3),
  );
});

test('with two-step sign-in, each code of the app and each recovery code works once', async () => {
  const foster = await portal.as('foster');
  const { secret } = (await foster.post('/account/two-step/secret', proof)).body;
  const app = new TOTP({ secret });
  expect((await attempt('foster', DEMO_PASSWORD)).status).toBe(200);
  const { codes } = (await foster.post('/account/two-step/on', { code: app.generate() })).body;
  expect(JSON.stringify(await portal.query('SELECT * FROM gateway.users'))).not.toMatch(
    new RegExp([secret, ...codes].join('|')),
  );

  expect((await attempt('foster', DEMO_PASSWORD)).body).toMatchObject({
    status: 401,
    errors: [{ field: 'code' }],
  });
  expect((await attempt('foster', 'wrong', codes[0])).body.detail).toBe('Invalid credentials');
  for (const code of [
    app.generate({ timestamp: Date.now() + 30_000 }).replace(/^.../, '$& '),
    codes[0].toUpperCase(),
  ]) {
    expect((await attempt('foster', DEMO_PASSWORD, code)).status).toBe(200);
    expect((await attempt('foster', DEMO_PASSWORD, code)).status).toBe(401);
  }
  for (let guess = 0; guess < 7; guess++) await attempt('foster', DEMO_PASSWORD, '000000');
  expect((await attempt('foster', DEMO_PASSWORD, codes[1])).status).toBe(429);
});

test('looking at the time that is left does not add to it', async () => {
  const foster = await portal.as('foster');
  await portal.query(`UPDATE gateway.sessions SET last_seen_at = now() - interval '58 minutes'`);
  await foster.read('/session/clock');
  expect((await foster.read('/session/clock')).secondsLeft).toBeLessThan(121);
  await foster.read('/session');
  expect((await foster.read('/session/clock')).secondsLeft).toBeGreaterThan(3000);
});

test('reset-admin lets a locked-out Admin back in', async () => {
  await portal.query(
    `UPDATE gateway.users SET locked = true, two_step = true WHERE username = 'admin'`,
  );
  const token = /reset-password\/(\S+)/.exec((await portal.hearth('reset-admin')).stdout)[1];
  await post('/password/reset', { token, password: OWN });
  expect((await attempt('admin', OWN)).body.roles).toEqual(['Admin']);
});

test('a sign-in that is under way does not outlive a new password', async () => {
  const [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  const late = Array.from({ length: 8 }, () => portal.visitor());
  await Promise.all([
    admin.post(
      `/providers/${foster.session.providerId}/logins/${foster.session.id}/temporary-password`,
    ),
    ...late.map((client) => client.post('/session', { login: 'foster', password: DEMO_PASSWORD })),
  ]);
  for (const client of late) expect((await client.get('/session')).status).toBe(401);
});
