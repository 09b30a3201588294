import { DEMO_PASSWORD, borrowPortal } from '@hearth/testing';

let portal;
beforeAll(async () => (portal = await borrowPortal()));
afterAll(() => portal.stop());
beforeEach(() => portal.query('DELETE FROM shared.throttles'));

const attempt = (login, password = DEMO_PASSWORD) =>
  portal.visitor().post('/session', { login, password });
const signIn = (login) => portal.visitor().signIn(login, DEMO_PASSWORD);

test.each(['foster', 'FOSTER', ' Grace.Okafor@Family.example '])('"%s" signs in', async (login) => {
  expect(await (await signIn(login)).read('/session')).toMatchObject({
    username: 'foster',
    roles: ['FosterHome'],
    providerId: expect.any(String),
  });
});

test('a wrong password and an unknown account get the same answer', async () => {
  const [wrong, unknown] = [await attempt('foster', 'wrong'), await attempt('nobody')];
  expect(wrong.body).toMatchObject({ status: 401, detail: 'Invalid credentials' });
  expect(unknown.body).toEqual(wrong.body);
});

test('the cookie is out of reach of scripts, and the database holds neither it nor a password', async () => {
  const cookie = (await attempt('field')).headers.get('set-cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const stored = JSON.stringify(
    await portal.query('SELECT * FROM gateway.sessions, gateway.users'),
  );
  expect(stored).toContain('$argon2id$');
  expect(stored).not.toContain(/=([^;]+)/.exec(cookie)[1]);
  expect(stored).not.toContain(DEMO_PASSWORD);
});

test('after signing out, a copy of the cookie is worth nothing', async () => {
  const client = await signIn('field');
  const { cookie } = client;
  await client.send('DELETE', '/session');
  expect((await client.send('GET', '/session', undefined, { cookie })).status).toBe(401);
});

test.each([
  ['last_seen_at', '59 minutes', 200],
  ['last_seen_at', '61 minutes', 401],
  ['created_at', '23 hours', 200],
  ['created_at', '25 hours', 401],
])('with %s %s ago, a session answers %i', async (column, age, status) => {
  const client = await signIn('it');
  await portal.query(`UPDATE gateway.sessions SET ${column} = now() - $1::interval`, [age]);
  expect((await client.get('/session')).status).toBe(status);
});

test('ten wrong guesses shut an account for a while, by any of its names, and no other account', async () => {
  const guesses = await Promise.all(Array.from({ length: 14 }, () => attempt('foster', 'wrong')));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await attempt('grace.okafor@family.example')).status).toBe(429);
  expect((await attempt('kinship')).status).toBe(200);

  await portal.query('UPDATE shared.throttles SET expire = 1');
  expect((await attempt('foster')).status).toBe(200);
});

test('fifty wrong guesses at different accounts shut the address', async () => {
  for (let guess = 0; guess < 50; guess++) expect((await attempt(`user${guess}`)).status).toBe(401);
  expect((await attempt('admin')).status).toBe(429);
});

test('a hundred right passwords at once from one address are all let in', async () => {
  const logins = ['editor', 'field', 'it', 'adminstaff', 'admin'];
  const answers = await Promise.all(
    Array.from({ length: 100 }, (_, at) => attempt(logins[at % 5])),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  expect(await portal.query('SELECT FROM shared.throttles')).toEqual([]);
});

test("the typos of others at an address do not stop signing there, and one's own do", async () => {
  const foster = await signIn('foster');
  const prove = async (password) =>
    (await foster.post('/account/password-proof', { password, subjectId: foster.session.id }))
      .status;
  const guesses = await Promise.all(Array.from({ length: 60 }, (_, at) => attempt(`user${at}`)));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(50);
  expect(await prove(DEMO_PASSWORD)).toBe(200);
  for (let guess = 0; guess < 10; guess++) expect(await prove('wrong')).toBe(400);
  expect(await prove(DEMO_PASSWORD)).toBe(429);
});

test.each([{ 'sec-fetch-site': 'cross-site' }, { origin: 'https://elsewhere.example' }])(
  'a write with %j is refused',
  async (headers) => {
    const client = await signIn('foster');
    expect((await client.send('POST', `${client.home}/requests`, {}, headers)).status).toBe(403);
  },
);

test("a family's login ends when its member does", async () => {
  const [kinship, field] = [await signIn('kinship'), await signIn('field')];
  const { items } = await field.read(`${kinship.home}/household?type=Kinship Caregiver`);
  await field.patch(`${kinship.home}/household/${items[0].id}`, {
    version: 1,
    endDate: '2020-01-01',
  });
  expect((await kinship.get('/session')).status).toBe(401);
  expect((await attempt('kinship')).status).toBe(401);
});

test('sign-ins are in an audit trail that nobody can change', async () => {
  const { session } = await signIn('contracts');
  expect(
    await portal.query(
      `SELECT action, ip FROM shared.audit WHERE actor_id = $1 AND action LIKE 'session.%'`,
      [session.id],
    ),
  ).toEqual([{ action: 'session.start', ip: '127.0.0.1' }]);
  for (const sql of [
    'DELETE FROM shared.audit',
    'UPDATE shared.audit SET ip = NULL',
    'TRUNCATE shared.audit',
  ]) {
    await expect(portal.query(sql)).rejects.toThrow('append-only');
  }
});

test('people who sign in and call at the same instant each stay themselves', async () => {
  const logins = ['foster', 'it', 'field', 'contracts', 'editor', 'admin'];
  await portal.query('DELETE FROM shared.throttles');
  const people = await Promise.all(
    logins.map((login) => portal.visitor().signIn(login, DEMO_PASSWORD)),
  );
  const sessions = await Promise.all(people.map((person) => person.read('/session')));
  expect(people.map(({ session }) => session.username)).toEqual(logins);
  expect(sessions.map(({ username }) => username)).toEqual(logins);
});
