import { randomUUID } from 'node:crypto';
import {
  addHome,
  addresseesOf,
  borrowPortal,
  caseOf,
  day,
  DEMO_PASSWORD,
  eventually,
  openWithReason,
  queueOf,
} from '@hearth/testing';

let portal, admin, field, relief, supervisor, foster, mateo;

beforeEach(async () => {
  portal = await borrowPortal();
  [admin, field, relief, supervisor, foster] = await Promise.all(
    ['admin', 'field', 'relief', 'supervisor', 'foster'].map(portal.as),
  );
  mateo = await portal.childId('Mateo');
});
afterEach(() => portal.stop());

const opens = async (who, childId = mateo) =>
  (await who.get(`/children/children/${childId}`)).status;
const workerOf = async (who) => (await who.read(`${foster.home}/profile`)).worker;
const stampOf = async (who) => (await who.read(`/session/reach?child=${mateo}`)).stamp;

async function change(who, changes) {
  const path = `/staff-users/${who.session.id}`;
  const { name, username, email, roles, version } = await admin.read(path);
  return admin.put(path, { name, username, email, roles, version, ...changes });
}

const mailedTo = () => addresseesOf(portal, foster);

test('outside the caseload a worker has the home, the waiting children, and the name and worker of any other', async () => {
  const { items } = await relief.read('/children/children');
  expect(items.find(({ id }) => id === mateo)).toEqual({
    id: mateo,
    name: 'Mateo Rivera',
    workerName: 'Dana Whitfield',
    workerLocked: false,
    closed: true,
  });
  expect(items.filter(({ closed }) => !closed).map(({ name }) => name)).toEqual([
    "Darius O'Neal",
    'Jonah Erdős',
    'Lucía Rivera',
    'Wren Abbott',
  ]);
  expect(await relief.read(`${foster.home}/profile`)).toMatchObject({ inCaseload: false });
  expect((await relief.read(`${foster.home}/household`)).total).toBe(3);
  expect(await opens(relief)).toBe(403);
  const { body: sent } = await relief.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'She phoned',
  });
  const follows = async () => (await relief.get(`${foster.home}/requests/${sent.id}`)).status;
  expect(await follows()).toBe(200);
  await portal.query(`UPDATE shared.requests SET created_at = created_at - interval '12 hours'`);
  expect(await follows()).toBe(404);
  const again = {
    id: mateo,
    number: 'C-2001',
    name: 'Mateo Rivera',
    birthDate: (await admin.read(`/children/children/${mateo}`)).birthDate,
  };
  expect((await relief.post('/children/children', again)).status).toBe(409);
});

test("a reason opens one child's record, forms and agreements for 12 hours, once, and the supervisor reviews it", async () => {
  const [id, forms] = [randomUUID(), foster.home.replace('provider-records', 'forms')];
  expect(
    (await relief.post('/children/openings', { id, childId: mateo, reason: ' ' })).status,
  ).toBe(400);
  for (const each of [id, id, randomUUID()])
    expect((await openWithReason(relief, mateo, each)).status).toBe(204);
  expect([await opens(relief), await opens(relief, await portal.childId('Sofía'))]).toEqual([
    200, 403,
  ]);
  expect((await relief.read(`${forms}/incidents`)).total).toBe(1);
  expect(
    (
      await relief.read(`${foster.home.replace('provider-records', 'agreements')}/archive`)
    ).items.map(({ childName }) => childName),
  ).toEqual(['Mateo Rivera']);

  const opened = (await supervisor.read('/children/openings')).items.filter(
    ({ childId }) => childId === mateo,
  );
  expect(opened).toMatchObject([
    { id, userName: 'Noor Haddad', reason: 'On call, and the hospital asks' },
  ]);
  expect(Math.round((new Date(opened[0].until) - new Date(opened[0].at)) / 3_600_000)).toBe(12);
  expect(
    (await admin.read('/audit?child=Mateo')).items.filter(({ action }) => action === 'child.open'),
  ).toHaveLength(1);
  expect([
    (await queueOf(supervisor, 'access')).length,
    (await queueOf(admin, 'access')).length,
  ]).toEqual([2, 0]);
  await supervisor.post(`/children/openings/${id}/review`);
  expect(await queueOf(supervisor, 'access')).toHaveLength(1);
  await change(relief, { supervisorId: null });
  expect([
    (await queueOf(supervisor, 'access')).length,
    (await queueOf(admin, 'access')).length,
  ]).toEqual([0, 1]);

  await portal.query(`UPDATE children.openings SET until = until - interval '12 hours'`);
  expect(await opens(relief)).toBe(403);
  const second = randomUUID();
  await openWithReason(relief, mateo, second);
  expect((await field.post(`/children/openings/${second}/end`)).status).toBe(404);
  await relief.post(`/children/openings/${second}/end`);
  expect(await opens(relief)).toBe(403);
});

test('a handover, a move and a change of team change reach at once, and the stamp that open tabs watch', async () => {
  const before = await stampOf(field);
  expect(await stampOf(field)).toBe(before);
  const from = { name: 'Dana Whitfield', email: field.session.email };
  await admin.post('/provider-records/caseloads/handover', { from, toUserId: relief.session.id });
  expect([await opens(field), await opens(relief), await opens(supervisor)]).toEqual([
    403, 200, 200,
  ]);
  expect(await stampOf(field)).not.toBe(before);
  await change(relief, { supervisorId: null });
  expect(await opens(supervisor)).toBe(403);

  const stamp = await stampOf(relief);
  await caseOf(admin, mateo).place({ session: { providerId: (await addHome(admin)).id } });
  expect(await opens(relief)).toBe(403);
  expect(await stampOf(relief)).not.toBe(stamp);
  expect(
    (await relief.read(`${foster.home.replace('provider-records', 'forms')}/incidents`)).total,
  ).toBe(1);
});

test("a worker can take a home that has no worker, but not a colleague's", async () => {
  const mine = { id: randomUUID(), name: 'Noor Haddad', email: relief.session.email };
  expect((await relief.post(`${foster.home}/workers`, mine)).status).toBe(403);
  const [present] = (await relief.read(`${foster.home}/workers`)).items;
  expect(
    (
      await relief.patch(`${foster.home}/workers/${present.id}`, {
        version: present.version,
        endDate: day(0),
      })
    ).status,
  ).toBe(403);
  expect((await relief.post(`${(await addHome(admin)).path}/workers`, mine)).status).toBe(201);
});

test('an emergency placement opens a child of another caseload, with that as its reason', async () => {
  const { id: providerId } = await addHome(relief, { workerUserId: relief.session.id });
  const { birthDate } = await admin.read(`/children/children/${mateo}`);
  const find = async (child) =>
    (await relief.post('/children/emergency-placements/on-record', { children: [child] })).body
      .children[0];
  expect(await find({ name: 'Anyone', birthDate: '2015-01-01', number: 'C-2001' })).toEqual([]);
  const [{ placementId: replaces }] = await find({ name: 'Mateo Rivera', birthDate });
  const body = { providerId, children: [{ placementId: randomUUID(), childId: mateo, replaces }] };
  for (const dryRun of [true, false, false])
    expect((await relief.post('/children/emergency-placements', { ...body, dryRun })).status).toBe(
      200,
    );
  expect(
    (await supervisor.read('/children/openings')).items.filter(({ childId }) => childId === mateo),
  ).toMatchObject([{ reason: 'Emergency kinship placement' }]);
});

test('a rename and a lock show wherever the worker does, and a file with the old name adds no row', async () => {
  const [{ name, beginDate }] = (await foster.read(`${foster.home}/workers`)).items;
  const file = `providerNumber,name,beginDate\n900101,${name},${beginDate}`;
  await change(field, { name: 'Dana Ruiz', email: 'dana.ruiz@agency.example' });
  expect([(await workerOf(foster)).name, await opens(field)]).toEqual(['Dana Ruiz', 200]);
  await eventually(async () =>
    expect((await foster.read(`${foster.home}/workers`)).items[0]).toMatchObject({
      name: 'Dana Ruiz',
      email: 'dana.ruiz@agency.example',
    }),
  );
  expect(
    (
      await admin.upload(
        '/provider-records/sections/workers/import?dryRun=true',
        'workers.csv',
        file,
      )
    ).body,
  ).toMatchObject({ created: 0 });

  await admin.post(`/staff-users/${field.session.id}/lock`);
  expect([await workerOf(foster), await workerOf(admin)]).toMatchObject([
    { available: false, login: null },
    { available: false, login: 'locked' },
  ]);
  expect((await relief.read('/children/children?search=Mateo')).items).toMatchObject([
    { closed: true, workerName: 'Dana Ruiz', workerLocked: true },
  ]);
  expect((await admin.read('/work-queue?kind=access')).items).toMatchObject([
    { title: { text: 'Hand over the homes of {{name}}', values: { name: 'Dana Ruiz' } } },
  ]);
  expect((await admin.read('/provider-records/providers?search=Okafor')).items[0].workerLogin).toBe(
    'locked',
  );
  expect((await admin.read('/provider-records/caseloads')).items[0]).toMatchObject({
    name: 'Dana Ruiz',
    login: 'locked',
  });
});

test("another name on a worker's row is refused, since the home would stay with the address", async () => {
  const [{ id, version }] = (await admin.read(`${foster.home}/workers`)).items;
  const edit = (values) => admin.patch(`${foster.home}/workers/${id}`, { version, ...values });
  expect((await edit({ name: 'Noor Haddad' })).body.errors).toMatchObject([
    { field: 'name', message: expect.stringContaining('belongs to Dana Whitfield') },
  ]);
  expect((await edit({ name: 'Noor Haddad', email: relief.session.email })).status).toBe(200);
  expect([await opens(relief), await opens(field)]).toEqual([200, 403]);
});

test('an imported worker who has no login gets the homes once they have one', async () => {
  const email = 'lee.marsh@agency.example';
  await portal.import(
    'workers',
    `providerNumber,name,email,beginDate\n900101,"Marsh, Lee",${email.toUpperCase()},${day(0)}`,
  );
  expect([(await workerOf(admin)).login, await mailedTo()]).toEqual(['none', [email]]);
  await admin.post('/staff-users', {
    id: randomUUID(),
    name: 'Lee Marsh',
    username: 'lee',
    email,
    roles: ['FCHFieldStaff'],
  });
  await portal.query(
    `UPDATE gateway.users SET password_hash = (SELECT password_hash FROM gateway.users WHERE username = 'it') WHERE username = 'lee'`,
  );
  const lee = await portal.visitor().signIn('lee', DEMO_PASSWORD);
  await eventually(async () => expect(await opens(lee)).toBe(200));
  expect(await workerOf(admin)).toMatchObject({ name: 'Lee Marsh', login: 'working' });
});

test('an auditor reads the named homes through their last day, and then is out', async () => {
  const [auditor, kinship] = [await portal.as('auditor'), await portal.as('kinship')];
  const homes = async () =>
    (await auditor.read('/provider-records/providers')).items.map(({ number }) => number);
  expect([
    await homes(),
    (await auditor.get(kinship.home)).status,
    await opens(auditor, await portal.childId('Ava')),
  ]).toEqual([['900101'], 404, 404]);
  expect((await change(auditor, { auditedHomes: '900102, 77' })).body.detail).toBe(
    'No home has the number "77"',
  );
  expect((await change(auditor, { roles: ['Auditor', 'Admin'] })).status).toBe(400);
  expect((await change(auditor, { auditUntil: day(-1) })).status).toBe(400);
  await change(auditor, { auditedHomes: '0900102;\n 900103 ,', auditUntil: day(0) });
  await change(auditor, { name: 'Glen T.' });
  expect([await homes(), await opens(auditor)]).toEqual([['900103', '900102'], 404]);

  await portal.query('UPDATE gateway.users SET audit_until = audit_until - 1');
  expect((await auditor.get('/session')).status).toBe(401);
  expect(
    (await portal.visitor().post('/session', { login: 'auditor', password: DEMO_PASSWORD })).body
      .detail,
  ).toMatch(/ended/);
  expect((await admin.read(`/staff-users/${auditor.session.id}`)).status).toBe('ended');
});
