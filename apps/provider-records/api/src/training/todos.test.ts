import { randomUUID } from 'node:crypto';
import { addHome, borrowPortal } from '@hearth/testing';

let portal, field;
beforeAll(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
});
afterAll(() => portal.stop());

/** A new home with one caregiver and a license that ends in so many days. */
async function homeWith({ state = 'KS', licenseDays }) {
  const { path, day, add, todos } = await addHome(field, { state });
  const license = (days) =>
    add('licenses', { type: 'Family', status: 'Active', number: '1', endDate: day(days) });
  await license(licenseDays);
  const member = await add('household', { name: 'Jo', type: 'Foster Parent' });
  await add('household', { name: 'Al', type: 'Other Adult' });
  return {
    license,
    close: () => field.patch(path, { version: 1, endDate: day(0) }),
    train: (units, type, days = 0) =>
      add('training', { name: randomUUID(), memberId: member.id, units, type, date: day(days) }),
    todos,
    renewals: async () =>
      (await todos('licenses')).filter(({ title }) => title.text === 'Renew your license'),
  };
}

test.each([
  [91, []],
  [90, [90]],
  [-3, [-3]],
])('a license that ends in %i days gives to-dos due in %j', async (licenseDays, days) => {
  const home = await homeWith({ licenseDays });
  expect((await home.renewals()).map((todo) => todo.days)).toEqual(days);
});

test('entering the renewal settles a license, and closing a home settles everything', async () => {
  const home = await homeWith({ licenseDays: 10 });
  await home.license(375);
  expect(await home.renewals()).toEqual([]);
  await home.close();
  expect(await home.todos()).toEqual([]);
});

test.each([
  ['KS', [], 8],
  ['NE', [[2.5, 'Online']], 9.5],
  ['OK', [[12, 'Online']], 0],
  ['KS', [[8, 'Online']], 2],
  [
    'KS',
    [
      [6, 'Online'],
      [2, 'Instructor-led'],
    ],
    0,
  ],
  ['KS', [[8, 'Instructor-led', -300]], 8],
])('in %s, after %j a caregiver owes %d hours', async (state, courses, hours) => {
  const home = await homeWith({ state, licenseDays: 100 });
  for (const course of courses) await home.train(...course);
  expect((await home.todos('training')).map(({ title }) => title.values.hoursLeft)).toEqual(
    hours ? [hours] : [],
  );
});

test("an answer follows only an offer on a family's list, until it is read, and a request that awaits one comes last", async () => {
  const foster = await portal.as('foster');
  const list = async () =>
    (await foster.read(`/providers/${foster.session.providerId}/todos`)).items;
  const before = await list();
  expect([before[0], before[1], before.at(-1)].map(({ title }) => title.text)).toEqual([
    'Can you take a child?',
    '{{name}} answered you',
    'Expect an answer by {{date, weekday}}',
  ]);
  await foster.post(`${foster.home}/requests/${before[1].id}/read`);
  expect(await list()).toEqual(before.toSpliced(1, 1));
});

test("the queue holds a worker's own homes, most urgent first, and pages within a kind", async () => {
  const mine = await field.read('/work-queue');
  expect(mine.counts).toEqual({
    safety: 0,
    medication: 1,
    calendar: 2,
    forms: 1,
    offers: 2,
    agreements: 2,
    requests: 2,
    licenses: 4,
    training: 3,
    mileage: 0,
    leads: 1,
    // They depend on the day of the month.
    unseen: expect.any(Number),
    visits: expect.any(Number),
  });
  const others = mine.items.filter(({ kind }) => kind !== 'visits' && kind !== 'unseen');
  expect(others.slice(0, 4).map(({ title }) => title.values)).toEqual([
    { names: 'Wren Abbott' },
    { name: 'Ava Trần' },
    { name: 'Linh Nguyễn' },
    { reference: 'R-1002' },
  ]);
  expect((await field.read('/work-queue?kind=licenses&pageSize=1&page=2')).items).toMatchObject([
    { providerName: 'Okafor, Grace & Samuel' },
  ]);

  const admin = await portal.as('admin');
  // An Admin has no homes, so only what waits on the whole agency is left.
  const kinds = (await admin.read('/work-queue')).items.map(({ kind }) => kind);
  expect(kinds.sort()).toEqual(['leads', 'mileage', 'mileage']);
  expect((await admin.read('/work-queue?scope=all')).counts).toMatchObject({
    late: 1,
    requests: 1,
  });
  expect((await (await portal.as('editor')).read('/work-queue?scope=all')).items).toEqual([]);
});
