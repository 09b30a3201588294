import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tokenPermissions } from '@hearth/gateway-contract';
import {
  borrowPortal,
  Client,
  CONTENT,
  day,
  operationsOf,
  readTables,
  startPortal,
  withToken,
} from '@hearth/testing';

const HOMES = '/provider-records/providers';
const form = (more) => ({
  name: 'Reports',
  permissions: ['homes:browse'],
  expiresOn: day(30),
  ...more,
});

let portal, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterEach(() => portal.stop());

const listed = async ({ session }) =>
  (await admin.read('/api-tokens')).items.find(({ id }) => id === session.id);
const change = ({ session }, what, ...values) =>
  portal.query(`UPDATE gateway.api_tokens SET ${what} WHERE id = $1`, [session.id, ...values]);
const refusal = (status, words) => ({ status, body: { detail: expect.stringContaining(words) } });
const trailOf = async (words) => (await admin.read(`/audit?person=${words}`)).items;
const todosOf = async (who) => (await who.read('/work-queue?kind=system')).items;

test('a token does what it names and no more, and its secret is stored nowhere', async () => {
  const program = await withToken(portal, ['homes:browse']);
  expect(program.session).toMatchObject({
    kind: 'token',
    roles: [],
    permissions: ['homes:browse'],
  });
  expect((await program.read(HOMES)).total).toBe((await admin.read(HOMES)).total);
  expect(await program.get('/children/children')).toMatchObject(
    refusal(403, 'lacks the permission children:browse'),
  );
  const stored = [await readTables(portal.databaseUrl()), await admin.read('/api-tokens')];
  expect(JSON.stringify(stored)).not.toContain(program.token.slice(-20));
});

test('with every permission, it gets into just what OpenAPI says, and writes only by importing', async () => {
  const program = await withToken(portal, Object.keys(tokenPermissions));
  const guarded = (await operationsOf(portal)).filter(({ security }) => security);
  const admitted = [];
  for (const { method, path, name } of guarded) {
    // A bad query keeps the exports from running.
    const { status } = await program.send(
      method,
      `${path.replace(/{\w+}/g, randomUUID())}?format=none`,
    );
    expect([name, status < 500]).toEqual([name, true]);
    if (status !== 403) admitted.push(name);
  }
  expect(admitted).toEqual(
    guarded.filter(({ security }) => security.some(({ token }) => token)).map(({ name }) => name),
  );
  expect(admitted).toEqual(expect.arrayContaining(['GET /audit', 'GET /lookups']));
  expect(
    admitted.filter((name) => !/^GET |\/sections\/.*(import|undo|suggestions)$/.test(name)),
  ).toEqual([]);
  expect(
    admitted.filter((name) =>
      /\/(account|logins|staff-users|api-tokens|mailbox|readings)/.test(name),
    ),
  ).toEqual([]);
  expect(await program.get('/account')).toMatchObject(refusal(403, 'This takes a person'));
});

test('to the public pages it is a visitor', async () => {
  const program = await withToken(portal, ['homes:browse']);
  const reads = (await operationsOf(portal)).filter(
    ({ method, path, security }) =>
      method === 'GET' && !security && path.startsWith(CONTENT) && !path.includes('{'),
  );
  const seenBy = (who) => Promise.all(reads.map(async ({ path }) => (await who.get(path)).body));
  expect(await seenBy(program)).toEqual(await seenBy(portal.visitor()));
  expect(await seenBy(admin)).not.toEqual(await seenBy(portal.visitor()));
});

test('its import, its undo and its reads stand under its name, also once it is revoked', async () => {
  const program = await withToken(portal, ['records:transfer', 'children:browse'], {
    name: 'Zoë’s sync',
  });
  const path = '/provider-records/sections/schools/import';
  const { body: report } = await program.upload(
    path,
    'schools.csv',
    'providerNumber,name\n900101,Newt Elementary',
  );
  expect(report).toMatchObject({ saved: true, created: 1 });
  expect((await admin.read(`${path}/last`)).last.by).toBe('Zoë’s sync');
  expect((await program.post(`${path}/undo`, { importId: report.id })).status).toBe(200);
  const child = `/children/children/${await portal.childId('Mateo')}`;
  for (const part of ['activity', 'passport']) await program.read(`${child}/${part}`);
  await admin.post(`/api-tokens/${program.session.id}/revoke`);

  const { username } = program.session;
  const lines = await trailOf('zoe sync');
  expect(await trailOf(username)).toEqual(lines);
  const by = (person) => lines.filter((line) => line.person === person).map(({ action }) => action);
  expect(by('Ruth Calloway (admin)')).toEqual(['token.revoke', 'token.create']);
  expect(by(`Zoë’s sync (${username})`)).toEqual(
    expect.arrayContaining([
      'record.create',
      'section.import',
      'section.undo',
      'child.read',
      'file.download',
    ]),
  );
  expect(lines.at(-1).facts).toContainEqual(
    expect.objectContaining({
      label: 'What it may do',
      value: expect.stringContaining('List children'),
    }),
  );
});

test('making or revoking twice acts once, and a changed form under the same id is refused', async () => {
  const body = form({ id: randomUUID() });
  const [first, second] = await Promise.all([1, 2].map(() => admin.post('/api-tokens', body)));
  expect([first.status, second.body]).toEqual([201, first.body]);
  expect((await admin.post('/api-tokens', { ...body, name: 'Other' })).status).toBe(409);

  const revoke = (id) => admin.post(`/api-tokens/${id}/revoke`);
  expect(await Promise.all([first.body.id, first.body.id, randomUUID()].map(revoke))).toMatchObject(
    [{ status: 204 }, { status: 204 }, { status: 404 }],
  );
  expect(await trailOf('Reports')).toHaveLength(2);
  const program = Object.assign(new Client(portal.url), { token: first.body.token });
  expect(await program.get(HOMES)).toMatchObject(refusal(401, 'was revoked'));
});

test.each([
  ['name', ' '],
  ['permissions', []],
  ['permissions', ['agency:manage']],
  ['permissions', ['records:edit']],
  ['expiresOn', day(-1)],
  ['expiresOn', day(367)],
  ['expiresOn', null],
])('%s cannot be %j', async (field, value) => {
  expect(await admin.post('/api-tokens', form({ [field]: value }))).toMatchObject({
    status: 400,
    body: { errors: [{ field: expect.stringContaining(field) }] },
  });
});

test('it works through its last day, of which Admins are warned two weeks before', async () => {
  const program = await withToken(portal, ['homes:browse'], { expiresOn: day(16) });
  expect(await todosOf(admin)).toEqual([]);
  await change(program, 'expires_on = $2', day(0));
  expect((await program.get(HOMES)).status).toBe(200);
  expect(await todosOf(admin)).toMatchObject([{ link: '/admin/tokens', days: 0 }]);
  expect(await todosOf(await portal.as('it'))).toEqual([]);

  await change(program, 'expires_on = $2', day(-1));
  expect(await program.get(HOMES)).toMatchObject(refusal(401, 'has expired'));
  expect((await listed(program)).status).toBe('expired');
  expect(await todosOf(admin)).toMatchObject([{ detail: { text: 'It has expired' }, days: -1 }]);
});

test.each(['locked = true', `roles = '{ITStaff}'`])(
  'it is suspended while its maker has %s, and another Admin is told',
  async (what) => {
    const program = await withToken(portal, ['homes:browse']);
    await portal.query(`UPDATE gateway.users SET roles = '{Admin}' WHERE username = 'it';
      UPDATE gateway.users SET ${what} WHERE username = 'admin'`);
    expect(await program.get(HOMES)).toMatchObject(refusal(401, 'no longer an Admin'));
    expect(await todosOf(await portal.as('it'))).toContainEqual(
      expect.objectContaining({
        title: expect.objectContaining({ values: { name: 'A program' } }),
      }),
    );
    await portal.query(
      `UPDATE gateway.users SET locked = false, roles = '{Admin}' WHERE username = 'admin'`,
    );
    expect((await program.get(HOMES)).status).toBe(200);
  },
);

test('its last use is written down, once a minute at most', async () => {
  expect((await admin.post('/api-tokens', form())).body.lastUsedAt).toBeNull();
  const program = await withToken(portal, ['homes:browse']);
  const { lastUsedAt } = await listed(program);
  await program.read(HOMES);
  expect((await listed(program)).lastUsedAt).toBe(lastUsedAt);
  await change(program, `last_used_at = now() - interval '3 days'`);
  await program.read(HOMES);
  expect((await listed(program)).lastUsedAt > lastUsedAt).toBe(true);
});

test('a bad token is refused even beside a cookie, and another scheme is left to the cookie', async () => {
  const { token } = await withToken(portal, ['homes:browse']);
  const sent = (authorization) => admin.send('GET', '/session', undefined, { authorization });
  expect((await sent(`bearer  ${token}`)).body.kind).toBe('token');
  expect((await sent('Basic bWFkZTp1cA==')).body.kind).toBe('staff');
  for (const header of [`Bearer ${token.slice(0, -1)}`, 'Bearer']) {
    const answer = await sent(header);
    expect(answer).toMatchObject(refusal(401, 'not known'));
    expect(answer.headers.get('www-authenticate')).toBe('Bearer error="invalid_token"');
  }
});

test("no login can take a token's id", async () => {
  const { id } = (await withToken(portal, ['homes:browse'])).session;
  const person = {
    id,
    name: 'Twin',
    username: 'twin',
    email: 'twin@agency.example',
    roles: ['ITStaff'],
  };
  expect((await admin.post('/staff-users', person)).status).toBe(409);
});

test('a service gets the caller, and never the token', async () => {
  const seen = [];
  const service = createServer(({ headers }, response) => {
    seen.push(headers);
    response.end();
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const apart = await startPortal({
    settings: { PROVIDER_RECORDS_URL: `http://127.0.0.1:${service.address().port}` },
  });
  try {
    const program = await withToken(apart, ['homes:browse']);
    await program.read(HOMES);
    expect(seen.at(-1)).toHaveProperty('x-hearth-caller');
    expect(JSON.stringify(seen)).not.toContain(program.token);
  } finally {
    await apart.stop();
    service.close().closeAllConnections();
  }
});
