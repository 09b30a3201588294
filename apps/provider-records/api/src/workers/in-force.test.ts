import { addHome, borrowPortal, sendAway, unreadOf } from '@hearth/testing';

let portal, field;
beforeAll(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
});
afterAll(() => portal.stop());

const dana = { name: 'Dana Whitfield', email: 'dana.whitfield@agency.example' };
const workerOf = async (home) => (await home.profile()).worker?.name;

test('a worker added with no begin date begins today, and can end the one before', async () => {
  const home = await addHome(field);
  await home.add('workers', { ...dana, beginDate: home.day(-50) });
  await home.add('workers', { name: 'Sam Ortiz', endsEarlier: true });
  expect(await workerOf(home)).toBe('Sam Ortiz');
  expect(await home.rows('workers')).toMatchObject([
    { name: 'Sam Ortiz', beginDate: home.day(0), endDate: null },
    { ...dana, endDate: home.day(0), ended: true },
  ]);
});

test('correcting or calling off a change of worker leaves the home no day without one', async () => {
  const home = await addHome(field);
  const { id: first } = await home.add('workers', { ...dana, beginDate: home.day(-50) });
  const { id } = await home.add('workers', {
    name: 'Sam Ortiz',
    beginDate: home.day(30),
    endsEarlier: true,
  });
  async function endAfter(changes) {
    await field.patch(`${home.path}/workers/${id}`, changes);
    return (await field.read(`${home.path}/workers/${first}`)).endDate;
  }
  expect(await endAfter({ version: 1, beginDate: home.day(60) })).toBe(home.day(60));
  expect(await endAfter({ version: 2, beginDate: home.day(0) })).toBe(home.day(0));
  expect(await endAfter({ version: 3, endDate: home.day(0) })).toBeNull();
  expect(await workerOf(home)).toBe(dana.name);
});

async function assigning() {
  const home = await addHome(field);
  const assign = async (name, day) =>
    (await home.add('workers', { name, beginDate: home.day(day), endsEarlier: true })).id;
  async function callOff(id) {
    const { version, beginDate } = await field.read(`${home.path}/workers/${id}`);
    return (await field.patch(`${home.path}/workers/${id}`, { version, endDate: beginDate })).body;
  }
  return { home, assign, callOff, first: await assign('First', -50) };
}

test("calling off one of a day's assignments brings back the worker whom it replaced, and none who was called off", async () => {
  const { home, assign, callOff } = await assigning();
  await callOff(await assign('Slip', 0));
  const [second, third] = [await assign('Second', 0), await assign('Third', 0)];
  await callOff(third);
  expect(await workerOf(home)).toBe('Second');
  await callOff(second);
  expect(await workerOf(home)).toBe('First');
});

test('calling off a handover brings back a worker who had the home for part of that day', async () => {
  const { home, assign, callOff } = await assigning();
  await assign('Brief', 0);
  const admin = await portal.as('admin');
  await admin.post('/provider-records/caseloads/handover', {
    from: { name: 'Brief', email: null },
    toUserId: field.session.id,
  });
  await callOff((await home.rows('workers')).find(({ name }) => name === dana.name).id);
  expect(await workerOf(home)).toBe('Brief');
});

test('a later assignment that is called off has ended, counts nowhere, and can be made again', async () => {
  const { home, assign, callOff, first } = await assigning();
  const later = await assign('Later', 10);
  await assign('Last', 40);
  expect((await callOff(later)).ended).toBe(true);
  expect((await field.read(`${home.path}/workers/${first}`)).endDate).toBe(home.day(40));
  const { items } = await (await portal.as('admin')).read('/provider-records/caseloads');
  expect(items.map(({ name }) => name)).not.toContain('Later');
  await assign('Later', 10);
  expect((await field.read(`${home.path}/workers/${first}`)).endDate).toBe(home.day(10));
});

test('of several workers who begin on one day, the last one added is in force', async () => {
  const home = await addHome(field);
  for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) {
    await home.add('workers', { name });
    expect(await workerOf(home)).toBe(name);
  }
});

test('a new address ends only the one of its own type, on the day that it begins', async () => {
  const home = await addHome(field);
  for (const type of ['Service', 'Billing'])
    await home.add('addresses', { type, street: '1 Old Rd', beginDate: home.day(-50) });
  await home.add('addresses', {
    type: 'Service',
    street: '2 New Rd',
    beginDate: home.day(7),
    endsEarlier: true,
  });
  const ends = (await home.rows('addresses')).map(
    ({ type, street, endDate }) => `${type} ${street} ${endDate}`,
  );
  expect(ends.sort()).toEqual([
    'Billing 1 Old Rd null',
    `Service 1 Old Rd ${home.day(7)}`,
    'Service 2 New Rd null',
  ]);
  expect((await home.profile()).serviceAddress.street).toBe('1 Old Rd');
});

test('an imported address with no begin date takes effect, and the file changes nothing the second time', async () => {
  const home = await addHome(field);
  await home.add('addresses', { type: 'Service', street: '1 Old Rd', beginDate: home.day(-50) });
  const file = `providerNumber,type,street,beginDate\n${home.id},Service,2 New Rd,`;
  await portal.import('addresses', file);
  expect((await home.profile()).serviceAddress.street).toBe('2 New Rd');
  expect((await portal.import('addresses', file)).stdout).toContain(
    '0 added, 0 changed, 1 unchanged',
  );
});

test('a new home gets the worker that is named for it', async () => {
  const home = await addHome(field, { workerUserId: field.session.id });
  expect((await home.profile()).worker).toMatchObject(dana);
  const older = await addHome(field, {
    workerUserId: field.session.id,
    workerSince: home.day(-60),
  });
  expect(await older.rows('workers')).toMatchObject([{ beginDate: home.day(-60) }]);
});

test('a worker and their cover hear of a home that they are given, and once of an import', async () => {
  const [admin, relief] = [await portal.as('admin'), await portal.as('relief')];
  const told = async (who) => (await unreadOf(who)).filter((one) => /your caseload/.test(one));
  await addHome(field, { workerUserId: field.session.id });
  expect(await told(field)).toEqual([]);
  await sendAway(field, relief);
  await addHome(admin, { number: 'W-1', workerUserId: field.session.id });
  for (const number of ['W-2', 'W-3']) await addHome(admin, { number });
  const lines = ['W-2', 'W-3'].map((number) => `${number},${dana.name},${dana.email}`);
  const file = ['providerNumber,name,email', ...lines].join('\n');
  const load = () => admin.upload('/provider-records/sections/workers/import', 'a.csv', file);
  await load();
  await load();
  for (const who of [field, relief])
    expect(await told(who)).toEqual([
      '2 homes have been added to your caseload',
      expect.stringMatching(/^Home W-1 is in your caseload from /),
    ]);
});

test('a handover takes along an assignment that begins later, and the end of one that has begun', async () => {
  const admin = await portal.as('admin');
  const lee = { name: 'Lee Park', email: 'lee.park@agency.example' };
  const [later, ending] = [await addHome(field), await addHome(field)];
  await later.add('workers', { ...lee, beginDate: later.day(20) });
  await ending.add('workers', { ...lee, beginDate: ending.day(-20), endDate: ending.day(20) });
  expect((await admin.read('/provider-records/caseloads')).items).toContainEqual({
    ...lee,
    homes: 2,
    login: 'none',
  });

  const handOver = () =>
    admin.post('/provider-records/caseloads/handover', { from: lee, toUserId: field.session.id });
  expect([(await handOver()).status, (await handOver()).status]).toEqual([204, 409]);
  expect(await later.rows('workers')).toMatchObject([{ ...dana, beginDate: later.day(20) }]);
  expect(await ending.rows('workers')).toMatchObject([
    { ...dana, beginDate: ending.day(0), endDate: ending.day(20) },
    { ...lee, ended: true },
  ]);
});
