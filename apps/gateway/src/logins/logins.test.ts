import { randomUUID } from 'node:crypto';
import { borrowPortal, DEMO_PASSWORD } from '@hearth/testing';

let portal, admin, foster, logins, grace;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  logins = `/providers/${foster.session.providerId}/logins`;
  grace = `${logins}/${foster.session.id}`;
});
afterEach(() => portal.stop());

test('an invitation sent twice is one login, lasts seven days, and no two homes share an address', async () => {
  const [samuel] = (await admin.read(logins)).withoutLogin;
  expect(samuel).toMatchObject({ username: 'samuel.okafor', email: null });
  const login = { id: randomUUID(), memberId: samuel.id, username: 'Sam' };
  expect(
    (
      await admin.post(logins, {
        ...login,
        email: ` ${(await portal.as('kinship')).session.email.toUpperCase()}`,
      })
    ).body.errors,
  ).toEqual([{ field: 'email', message: 'Another login has this email address' }]);
  const sent = await Promise.all(
    [1, 2].map(() => admin.post(logins, { ...login, email: 'sam@family.example' })),
  );
  expect(sent.map(({ body }) => body.status)).toEqual(['invited', 'invited']);
  expect(
    await portal.query(
      `SELECT round(extract(epoch FROM expires_at - now()) / 3600)::int AS hours FROM gateway.links`,
    ),
  ).toEqual([{ hours: 168 }]);
  expect(
    (await admin.post(logins, { ...login, id: randomUUID(), username: 'other' })).body.detail,
  ).toBe('User account exists');
});

test("a child of the household, or another home's adult, gets no login", async () => {
  for (const { id: memberId } of await portal.query(
    `SELECT id FROM provider_records.household WHERE name IN ('Ada Okafor', 'Paul Brandt')`,
  )) {
    expect(
      (await admin.post(logins, { id: randomUUID(), memberId, username: 'nope' })).body.errors[0]
        .field,
    ).toBe('memberId');
  }
});

test('inviting all does what its preview showed, and nothing the second time', async () => {
  const { items, ready } = await admin.read('/invitations');
  expect(items.map(({ name, username, obstacle }) => [name, obstacle ?? username])).toEqual([
    ['Paul Brandt', 'no-email'],
    ['Walter Yoder', 'no-email'],
    ['Heidi Brandt', 'heidi.brandt'],
    ["Teresa D'Angelo", 'teresa.dangelo'],
  ]);
  expect((await admin.post('/invitations', { ready: ready + 1 })).status).toBe(409);
  await admin.post('/invitations', { ready });
  await portal.mail.awaited('teresa.dangelo@family.example', 'Your invitation');
  expect((await admin.read('/invitations')).ready).toBe(0);
});

test('staff check a security answer without seeing it, whatever its case and spacing', async () => {
  await foster.post('/account/security-question', {
    question: 'What was your first car?',
    answer: 'Blue Pinto',
    currentPassword: DEMO_PASSWORD,
  });
  expect(JSON.stringify(await portal.query('SELECT * FROM gateway.users'))).not.toMatch(/pinto/i);
  expect((await admin.post(`${grace}/security-check`, { answer: ' blue  pinto.' })).body).toEqual({
    matches: true,
  });
  expect((await admin.post(`${grace}/security-check`, { answer: 'red pinto' })).body).toEqual({
    matches: false,
  });
});

test('a lock ends sessions and links, and a temporary password expires after seven days', async () => {
  await admin.post(`${grace}/link`);
  const token = (await portal.mail.linkTo('grace.okafor@family.example', 'Reset'))
    .split('/')
    .at(-1);
  await admin.post(`${grace}/lock`);
  await admin.post(`${grace}/unlock`);
  expect((await foster.get('/session')).status).toBe(401);
  expect((await foster.post('/password/link', { token })).status).toBe(410);

  const { password } = (await admin.post(`${grace}/temporary-password`)).body;
  expect((await foster.signIn('foster', password)).session.pending).toBe('password');
  await portal.query(`UPDATE gateway.users SET temporary_password_at = now() - interval '8 days'`);
  expect((await foster.post('/session', { login: 'foster', password })).body.detail).toMatch(
    /expired/,
  );
});

test('field staff cannot redirect a login that is in use, and nobody reaches a staff login through a home', async () => {
  const change = { version: 1, username: 'foster', email: 'else@family.example' };
  expect((await (await portal.as('field')).put(grace, change)).status).toBe(403);
  expect(
    (await (await portal.as('it')).post(`${logins}/${admin.session.id}/temporary-password`)).status,
  ).toBe(404);
  expect((await admin.post(`/staff-users/${foster.session.id}/lock`)).status).toBe(404);
});

test('the last Admin can neither be locked nor lose the role, even by two at once', async () => {
  const { id, username, name, email } = admin.session;
  expect((await admin.post(`/staff-users/${id}/lock`)).status).toBe(422);
  expect(
    (
      await admin.put(`/staff-users/${id}`, {
        version: 1,
        username,
        name,
        email,
        roles: ['ITStaff'],
      })
    ).status,
  ).toBe(422);

  await portal.query(`UPDATE gateway.users SET roles = '{Admin}' WHERE username = 'it'`);
  const other = await portal.as('it');
  await Promise.all([
    admin.post(`/staff-users/${other.session.id}/lock`),
    other.post(`/staff-users/${id}/lock`),
  ]);
  expect(
    await portal.query(`SELECT FROM gateway.users WHERE 'Admin' = ANY(roles) AND NOT locked`),
  ).toHaveLength(1);
});

test("a locked worker's mail goes to the agency's inbox, and their homes only to someone who can answer", async () => {
  const [field, editor] = [await portal.as('field'), await portal.as('editor')];
  await admin.post(`/staff-users/${field.session.id}/lock`);
  await foster.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'Hello',
  });
  expect((await portal.mail.awaited('families@agency.example', 'R-1005')).text).toContain('Hello');
  const from = { name: field.session.name, email: field.session.email };
  expect(
    (
      await admin.post('/provider-records/caseloads/handover', {
        from,
        toUserId: editor.session.id,
      })
    ).status,
  ).toBe(400);
});
