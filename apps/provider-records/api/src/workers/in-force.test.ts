import { addHome, borrowPortal } from '@hearth/testing';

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
