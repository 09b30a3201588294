import { randomUUID } from 'node:crypto';
import { formatDay, inEnglish } from '@hearth/contracts';
import { addHome, borrowPortal, checklistOf, day, packetOf } from '@hearth/testing';

let portal, admin;
beforeAll(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterAll(() => portal.stop());

test('days without a license, lapsed checks and short training are found in a past year', async () => {
  const home = await addHome(admin);
  const member = await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  const license = (status, beginDate, endDate) =>
    home.add('licenses', { type: 'Full', number: 'L-1', status, beginDate, endDate });
  await license('Expired', '2023-03-01', '2024-02-29');
  await license('Active', '2024-03-11', '2025-03-10');
  await license('Suspended', '2024-07-01', '2024-07-01');
  await license('Active', '2025-03-11', day(300));
  for (const [date, units] of [
    ['2024-02-29', 3],
    ['2024-03-01', 20],
  ])
    await home.add('training', { name: 'CPR', memberId: member.id, date, units });
  const list = checklistOf(home.id);
  await list.record(admin, 'TB test', { date: '2023-06-01', endDate: '2024-05-31' });
  await list.record(admin, 'TB test', { date: '2024-06-10', endDate: day(100) });

  const {
    license: licensed,
    checks,
    training,
  } = await packetOf(admin, home.id, '2024-01-01', '2024-12-31');
  expect(licensed.missing).toEqual([
    'No license in force: Mar 1, 2024 to Mar 10, 2024',
    'No license in force: Jul 1, 2024',
  ]);
  expect(checks.missing.filter((line) => line.startsWith('TB'))).toEqual([
    'TB test for Rosa Vega: Lapsed from Jun 1, 2024 to Jun 9, 2024',
  ]);
  expect(checks.missing.join()).toContain('None on record from Jan 1, 2024 to Dec 31, 2024');
  expect(training.missing).toEqual([
    'Rosa Vega was short of training hours: 3 of 8 hours, and 0 of 2 with an instructor, due Feb 29, 2024',
  ]);
  await expect(packetOf(admin, home.id, day(1), day(9))).rejects.toThrow('not in the future');
  const before = await packetOf(admin, home.id, '2022-01-01', '2022-12-31');
  expect([before.license.missing, before.checks.missing]).toEqual([
    ['The home was not open in this period'],
    [],
  ]);

  const tb = async (from, to) =>
    (await packetOf(admin, home.id, from, to)).checks.missing
      .filter((line) => line.startsWith('TB'))
      .map((line) => line.split(': ')[1]);
  await list.record(admin, 'TB test', { date: '2024-09-01', outcome: 'Not passed' });
  expect(await tb('2024-08-01', '2024-08-31')).toEqual([]);
  await list.record(admin, 'TB test', { date: '2024-12-01', endDate: day(100) });
  expect(await tb('2024-01-01', '2024-12-31')).toEqual([
    'Lapsed from Jun 1, 2024 to Jun 9, 2024',
    'Not passed from Sep 1, 2024 to Nov 30, 2024',
  ]);

  await home.add('training', { name: 'First Aid & CPR', date: '2024-05-01', units: 4 });
  const { missing } = (await packetOf(admin, home.id, '2024-01-01', '2024-12-31')).checks;
  expect(missing.filter((line) => line.startsWith('First aid'))).toEqual([
    'First aid and CPR for Rosa Vega: None on record from Jan 1, 2024 to Apr 30, 2024',
  ]);

  const tom = { name: 'Tom Vega', type: 'Other Adult', arrivalDate: '2024-12-10' };
  for (const [section, row, field] of [
    ['household', { ...tom, endDate: '2024-12-09' }, 'endDate'],
    ['household', { ...tom, birthDate: '2024-12-11' }, 'arrivalDate'],
    ['vehicles', { name: 'Van', arrivalDate: '2024-12-10', endDate: '2024-12-09' }, 'endDate'],
  ]) {
    const path = `/provider-records/providers/${home.id}/${section}`;
    const { body } = await admin.post(path, { id: randomUUID(), ...row });
    expect(body.errors).toMatchObject([{ field }]);
  }
  await home.add('household', tom);
  expect(await tb('2024-12-01', '2024-12-31')).toEqual([
    'None on record from Dec 10, 2024 to Dec 31, 2024',
  ]);
  expect(await tb('2024-08-01', '2024-08-31')).toEqual([]);
});

test('a training year is held to the hours of its last day', async () => {
  const home = await addHome(admin);
  await home.add('household', { name: 'Ida Roth', type: 'Foster Parent' });
  const dates = { beginDate: '2021-01-01', endDate: '2022-12-31' };
  await home.add('licenses', { type: 'Full', number: 'L-2', status: 'Expired', ...dates });
  const kansas = async () => (await admin.read('/state-rules')).items[0];
  const { trainingHours } = await kansas();
  const changedOn = '2022-12-31';
  await admin.put('/state-rules', { ...(await kansas()), trainingHours: 40, changedOn });
  const { training } = await packetOf(admin, home.id, dates.beginDate, dates.endDate);
  await admin.put('/state-rules', { ...(await kansas()), trainingHours, changedOn });
  expect(training.missing).toEqual([
    expect.stringMatching(`0 of ${trainingHours} hours.* due Dec 31, 2021`),
    expect.stringMatching('0 of 40 hours.* due Dec 31, 2022'),
  ]);
});

test.each(['Closed', 'Suspended'])(
  'a license that is set to %s was in force until that day',
  async (status) => {
    const home = await addHome(admin);
    const terms = {
      type: 'Full',
      number: status,
      status: 'Active',
      beginDate: day(-90),
      endDate: day(200),
    };
    const { id } = await home.add('licenses', terms);
    const gapsAs = async (version, status) => {
      await admin.patch(`${home.path}/licenses/${id}`, { version, status });
      return (await packetOf(admin, home.id)).license.missing;
    };
    expect(await gapsAs(1, status)).toEqual([`No license in force: ${formatDay(day(0))}`]);
    expect(await gapsAs(2, 'Active')).toEqual([]);
  },
);

async function licensedHome(more) {
  const home = await addHome(admin);
  const terms = { type: 'Full', number: 'L-3', status: 'Active', beginDate: day(-90), ...more };
  const { id } = await home.add('licenses', terms);
  const edit = async (path, changes) =>
    admin.patch(path, { version: (await admin.read(path)).version, ...changes });
  return {
    ...home,
    change: (changes) => edit(`${home.path}/licenses/${id}`, changes),
    stoppedOn: (date) =>
      portal.query('UPDATE provider_records.licenses SET stopped_on = $2 WHERE id = $1', [
        id,
        date,
      ]),
    async changeGap(changes) {
      const [gap] = (await admin.read(`${home.path}/license-gaps`)).items;
      await edit(`${home.path}/license-gaps/${gap.id}`, changes);
    },
    gaps: async () => (await packetOf(admin, home.id)).license.missing,
    licenseId: id,
  };
}
const unlicensed = (from, to) =>
  `No license in force: ${formatDay(day(from))} to ${formatDay(day(to))}`;

test.each(['Closed', 'Expired', 'Suspended'])(
  'a license that was %s keeps its gap, unless staff say that it was a mistake',
  async (status) => {
    const home = await licensedHome();
    await home.change({ status });
    await home.stoppedOn(day(-30));
    await home.change({ status: 'Active' });
    expect(await home.gaps()).toEqual([unlicensed(-30, -1)]);
    await home.changeGap({ voidReason: 'Wrong home' });
    expect(await home.gaps()).toEqual([]);
    await home.changeGap({ voidReason: null, endDate: day(-10) });
    expect(await home.gaps()).toEqual([unlicensed(-30, -10)]);
  },
);

test('a license that ran out and is extended has a gap where no other held, and an undone import leaves none', async () => {
  const home = await licensedHome({ status: 'Expired', endDate: day(-21) });
  const dates = { beginDate: day(-20), endDate: day(-11) };
  await home.add('licenses', { type: 'Full', number: 'L-4', status: 'Expired', ...dates });
  const path = '/provider-records/sections/licenses/import';
  const line = `${home.id},Full,L-3,${day(-90)},Active,${day(99)}`;
  const { body } = await admin.upload(
    path,
    'licenses.csv',
    `providerNumber,type,number,beginDate,status,endDate\n${line}`,
  );
  expect(body).toMatchObject({ errors: [], updated: 1 });
  expect(await home.gaps()).toEqual([unlicensed(-10, -1)]);
  await admin.post(`${path}/undo`, { importId: body.id });
  expect((await admin.read(`${home.path}/license-gaps`)).items).toEqual([]);
  expect(await home.gaps()).toEqual([unlicensed(-10, 0)]);
  await home.change({ status: 'Active', endDate: day(99) });
  expect(await home.gaps()).toEqual([unlicensed(-10, -1)]);
});

test('past checks are judged by the template of their day, unless that is corrected', async () => {
  const home = await licensedHome();
  await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  await checklistOf(home.id).record(admin, 'TB test', { date: day(-70) });
  const templates = '/provider-records/requirement-templates';
  const { items } = await admin.read(templates);
  const path = `${templates}/${items.find((one) => one.state === 'KS' && one.purpose === 'first').id}`;
  const { requirements } = await admin.read(path);
  const tb = requirements.find(({ name }) => name === 'TB test');
  async function judgedAfter(asked, corrects) {
    const { version, purpose, homeTypes, licenseMonths, active, sample } = await admin.read(path);
    const kept = { version, purpose, homeTypes, licenseMonths, active, sample };
    expect((await admin.put(path, { ...kept, requirements: asked, corrects })).status).toBe(200);
    const { missing } = (await packetOf(admin, home.id, day(-20))).checks;
    return missing.filter((line) => /^(TB|Swim)/.test(line));
  }
  const days = (from) => `from ${formatDay(day(from))} to ${formatDay(day(0))}`;
  const strict = [
    { ...tb, months: 1 },
    { ...tb, name: 'Swimming' },
  ];
  const gapsFrom = (from) => [
    `TB test for Rosa Vega: Lapsed ${days(from)}`,
    `Swimming for Rosa Vega: None on record ${days(from)}`,
  ];
  expect(await judgedAfter(strict, true)).toEqual(gapsFrom(-20));
  expect(await judgedAfter(requirements, true)).toEqual([]);
  // A home in the state's western zone may still be in yesterday.
  const changed = await judgedAfter(strict);
  expect([gapsFrom(0), gapsFrom(-1)]).toContainEqual(changed);
  expect(await judgedAfter(requirements)).toEqual([]);
  expect((await admin.read(templates)).items).toHaveLength(items.length);
});

test('a suspension that is over stays on the timeline, unless it was a mistake', async () => {
  const home = await licensedHome();
  const changes = [
    ['Suspended', 30],
    ['Provisional', 20],
    ['Suspended', 5],
    ['Active', 4],
  ];
  for (const [status, daysAgo] of changes) {
    await home.change({ status });
    await portal.query(`BEGIN; SET LOCAL session_replication_role = replica;
      UPDATE shared.audit SET at = '${day(-daysAgo)} 18:00Z'
      WHERE id = (SELECT max(id) FROM shared.audit WHERE subject_id = '${home.licenseId}'); COMMIT`);
  }
  const { items } = await admin.read(`/providers/${home.id}/timeline?kind=licensing`);
  expect(items.map((one) => [one.day, inEnglish(one.title.text, one.title.values)])).toEqual([
    [day(-4), 'License L-3 went from suspended to active'],
    [day(-5), 'License L-3 was suspended'],
    [day(-20), 'License L-3 went from suspended to provisional'],
    [day(-30), 'License L-3 was suspended'],
    [day(-90), 'License L-3 began'],
  ]);
  const gap = { status: 'Suspended', beginDate: day(-30), endDate: day(-21) };
  await home.add('license-gaps', { ...gap, voidReason: 'Wrong home' });
  const left = await admin.read(`/providers/${home.id}/timeline?kind=licensing`);
  expect(left.items.map((one) => one.day)).toEqual([day(-4), day(-5), day(-90)]);
});
