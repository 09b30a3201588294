import { addHome, borrowPortal, startRelease } from '@hearth/testing';

let portal, field;
beforeAll(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
});
afterAll(() => portal.stop());

async function homeWith(...licenses) {
  const home = await addHome(field);
  for (const [begin, end] of licenses) {
    const dates = { beginDate: home.day(begin), endDate: home.day(end) };
    await home.add('licenses', { type: 'Relative home', number: '1', status: 'Active', ...dates });
  }
  const { id: memberId } = await home.add('household', { name: 'Jo', type: 'Foster Parent' });
  const course = (days, more) => ({
    name: 'First aid and CPR',
    memberId,
    units: 3,
    date: home.day(days),
    ...more,
  });
  const progress = async () => (await home.rows('training-hours'))[0];
  return { ...home, course, progress, train: (...args) => home.add('training', course(...args)) };
}

const aYearBefore = (date) => {
  const day = new Date(date);
  const month = day.getUTCMonth();
  day.setUTCFullYear(day.getUTCFullYear() - 1);
  if (day.getUTCMonth() !== month) day.setUTCDate(0);
  return day.toISOString().slice(0, 10);
};

test('no year ends less than a year after a license begins, unless the license does', async () => {
  const long = await homeWith([-14, 368]);
  await long.train(-10);
  expect(await long.progress()).toMatchObject({ dueDate: long.day(368), hours: 3 });

  const short = await homeWith([-14, 76]);
  expect((await short.progress()).dueDate).toBe(short.day(76));

  const twoYears = await homeWith([-300, 435]);
  expect((await twoYears.progress()).dueDate).toBe(aYearBefore(twoYears.day(435)));
});

test('the second year of a license starts from nothing', async () => {
  const home = await homeWith([-400, 335]);
  await home.train(-60);
  await home.train(-5, { units: 1 });
  expect(await home.progress()).toMatchObject({ dueDate: home.day(335), hours: 1 });
});

test('training counts toward no year that had ended, and toward no two years', async () => {
  const lapsed = await homeWith([-395, -30]);
  await lapsed.train(-40);
  await lapsed.train(-1, { units: 8 });
  expect(await lapsed.progress()).toMatchObject({ hours: 3, over: true });
  expect(await lapsed.todos('training')).toEqual([]);

  const renewed = await homeWith([-395, -30], [-29, 60]);
  await renewed.train(-40);
  expect(await renewed.progress()).toMatchObject({ dueDate: renewed.day(60), hours: 0 });
});

test("a renewal that has not begun leaves this year's hours due", async () => {
  const home = await homeWith([-355, 10], [11, 376]);
  expect(await home.progress()).toMatchObject({ dueDate: home.day(10), hoursLeft: 8 });
});

test("a course's last day cancels nothing, and voiding does until it is undone", async () => {
  const home = await homeWith([-100, 265]);
  const { id, ended } = await home.train(-9, { endDate: home.day(-7) });
  expect([ended, (await home.progress()).hours]).toEqual([false, 3]);
  const change = async (version, voidReason) => [
    (await field.patch(`${home.path}/training/${id}`, { version, voidReason })).body.ended,
    (await home.progress()).hours,
  ];
  expect(await change(1, 'The wrong home')).toEqual([true, 0]);
  expect(await change(2, null)).toEqual([false, 3]);
});

test('the same class for the same person and day is refused, and counts once if a file brings it twice', async () => {
  const home = await homeWith([-100, 265]);
  await home.train(-9);
  expect(
    (await home.post('training', home.course(-9, { name: 'FIRST-AID & cpr' }))).body.errors,
  ).toMatchObject([{ field: 'name', message: 'This training is already on record' }]);
  const line = (id) =>
    `${home.id},Jo,first aid ${id === 1 ? 'and' : '&'} cpr,${home.day(-9)},3,${home.day(-8)},${id}`;
  await portal.import(
    'training',
    ['providerNumber,member,name,date,units,End date,recordId', line(1), line(2)].join('\n'),
  );
  expect(await home.rows('training')).toHaveLength(2);
  expect((await home.progress()).hours).toBe(3);
});

test("the release's End stays a void, and a last day that was typed counts", async () => {
  const upgraded = await startRelease(
    1,
    `UPDATE provider_records.training SET end_date = date + 1 WHERE name = 'Safe sleep for infants';
     UPDATE provider_records.training SET end_date = current_date WHERE name = 'First aid and CPR';
     INSERT INTO shared.audit (action, section, subject_id, details)
     SELECT 'record.update', 'training', id, jsonb_build_object('endDate', jsonb_build_object('from', null, 'to', end_date))
     FROM provider_records.training WHERE name IN ('First aid and CPR', 'Safe sleep for infants')`,
  );
  try {
    const foster = await upgraded.as('foster');
    const { items } = await foster.read(`${foster.home}/training`);
    const named = (name) => items.find((row) => row.name === name);
    expect(named('Safe sleep for infants')).toMatchObject({
      ended: false,
      endDate: expect.any(String),
    });
    expect(named('First aid and CPR')).toMatchObject({
      ended: true,
      endDate: null,
      voidReason: expect.stringMatching(/^Ended on /),
    });
  } finally {
    await upgraded.stop();
  }
});
