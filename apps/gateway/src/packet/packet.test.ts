import { randomUUID } from 'node:crypto';
import { addDays, addMonths, formatDay, inEnglish } from '@hearth/contracts';
import {
  addHome,
  applicant,
  borrowPortal,
  caseOf,
  checklistOf,
  day,
  eventually,
  files,
  pdfText,
  prescribe,
  sealCase,
  secondAdmin,
} from '@hearth/testing';
import { unzipSync } from 'fflate';

let portal, admin, foster, homeId;
beforeAll(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  homeId = foster.session.providerId;
});
afterAll(() => portal.stop());

const said = ({ title, detail }) =>
  [title, detail].flatMap((one) => (one ? inEnglish(one.text, one.values) : [])).join(': ');

async function packetOf(who, id, from = day(-40), to = day(0)) {
  const { items } = await who.read(`/providers/${id}/packet?from=${from}&to=${to}`);
  return Object.fromEntries(
    items.map(({ name, state, entries, missing }) => [
      name,
      { state, entries: entries.map(said), missing: missing.map(said) },
    ]),
  );
}

const zipPath = (homes, from = day(-10), to = day(0)) =>
  `/packet?homes=${homes}&from=${from}&to=${to}`;
const zipOf = async (who, ...order) => unzipSync(await who.read(zipPath(...order)));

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

  await home.add('training', { name: 'First aid and CPR', date: '2024-05-01', units: 4 });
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

test('what a reference answered is in the packet', async () => {
  const [{ id, provider_id: providerId }] = await portal.query(
    `SELECT id, provider_id FROM provider_records.submissions WHERE party = 'Miriam Stoltz'`,
  );
  await checklistOf(providerId).record(admin, 'References', { submissionId: id });
  const [, pdf] = Object.entries(await zipOf(admin, [providerId])).find(([name]) =>
    name.includes('References'),
  );
  expect(await pdfText(Buffer.from(pdf))).toMatch(/Miriam Stoltz.*never raised/s);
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
  expect(items.map((one) => [one.day, said({ title: one.title })])).toEqual([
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

test('doses that were due before their order was entered are missing too', async () => {
  const [first, childId] = [
    addMonths(`${day(0).slice(0, 7)}-01`, -2),
    await portal.childId('Sofía'),
  ];
  await prescribe(admin, childId, {
    medication: 'Iron',
    dosage: '1',
    times: '08:00',
    beginDate: first,
  });
  expect(
    (await packetOf(admin, homeId, first, addDays(first, 5))).medication.missing,
  ).toContainEqual(expect.stringMatching(/Sofía.*Doses were due, and none was recorded/));
});

test('the files that were sent for a check are in it, also once that person has left', async () => {
  const home = await applicant(admin);
  const sent = await home.list.upload(admin, 'TB test');
  await home.list.record(admin, 'TB test', { submissionId: sent.id });
  const { id, version } = home.member;
  await admin.patch(`${home.path}/household/${id}`, { version, endDate: day(-1) });
  expect(await home.list.item(admin, 'TB test')).toBeUndefined();
  expect(Object.keys(await zipOf(admin, [home.id]))).toEqual([
    `2 Checks/${day(-1)} TB test for Rosa Vega.pdf`,
    '00 Index.pdf',
  ]);
});

test("a month's grid is missing until it is signed, and again once it changes", async () => {
  const childId = await portal.childId('Mateo');
  const first = addMonths(`${day(0).slice(0, 7)}-01`, -1);
  await portal.query(
    `UPDATE children.placements SET begin_date = least(begin_date, $2) WHERE child_id = $1 AND provider_id = $3`,
    [childId, first, homeId],
  );
  const order = await prescribe(admin, childId, {
    medication: 'Zinc',
    dosage: '1',
    asNeeded: true,
    beginDate: first,
  });
  const { id } = await order.give(foster);
  await portal.query(`UPDATE children.doses SET date = $2, at = NULL WHERE id = $1`, [id, first]);
  const lacks = async () =>
    (await packetOf(admin, homeId, first, addDays(first, 5))).medication.missing
      .filter((line) => line.includes('Mateo'))
      .map((line) => line.split(': ')[1]);
  expect(await lacks()).toEqual(['Not signed']);
  await foster.post(`/children/providers/${homeId}/children/${childId}/medication-signatures`, {
    month: first.slice(0, 7),
  });
  expect(await lacks()).toEqual([]);
  await portal.query(`UPDATE children.doses SET version = version + 1 WHERE id = $1`, [id]);
  expect(await lacks()).toEqual(['Changed since it was signed']);
});

test('the download has each file under a safe name, says which it lacks, and is audited', async () => {
  const home = await addHome(admin, { name: 'Aux. <Vega>: A/B?', number: 'X-1' });
  const rosa = await home.add('household', { name: 'Rosa Vega', type: 'Foster Parent' });
  const certificate = async (name, memberId = null) => {
    const { id } = (await admin.upload(`${home.path}/files`, 'a.pdf', files.pdf)).body;
    await home.add('training', { name, memberId, date: day(-1), units: 1, certificateId: id });
    return id;
  };
  await certificate('CPR, taken by Rosa Vega?');
  await certificate('cpr', rosa.id);
  await portal.query(
    `INSERT INTO shared.files SELECT (jsonb_populate_record(f, jsonb_build_object('id', $2::text))).* FROM shared.files f WHERE id = $1`,
    [await certificate('Gone'), home.id],
  );
  await portal.query(
    `UPDATE provider_records.training SET certificate_id = $1 WHERE name = 'Gone'`,
    [home.id],
  );

  const zip = await zipOf(admin, [homeId, home.id, home.id], day(-40));
  const folder = '01 Aux. Vega A B (X-1)';
  expect(
    Object.keys(zip)
      .filter((name) => name.startsWith(folder))
      .map((name) => name.toLowerCase())
      .toSorted(),
  ).toEqual(
    [
      '00 Index.pdf',
      `3 Training/${day(-1)} CPR, taken by Rosa Vega (2).pdf`,
      `3 Training/${day(-1)} CPR, taken by Rosa Vega.pdf`,
    ].map((name) => `${folder}/${name}`.toLowerCase()),
  );
  expect(Buffer.from(zip[Object.keys(zip)[0]])).toEqual(Buffer.from(files.pdf));
  expect(Object.keys(zip).join()).toMatch(
    /02 Okafor.*\/8 Incident reports\/[\d-]+ Incident report I-\d+, Mateo Rivera\.pdf/,
  );
  const index = pdfText(zip['00 Index.pdf']);
  expect(index).toMatch(/What is missing Aux.*Gone Missing from this packet.* Index /);
  expect((await admin.read('/packet/progress')).run).toMatchObject({
    ...{ state: 'done', homes: 2, homesDone: 2 },
    lost: index.match(/Missing from this packet/g).length,
    files: Object.keys(zip).length - 3,
  });
  const trail = await portal.query(
    `SELECT DISTINCT action, child_id FROM shared.audit WHERE provider_id = $1 AND 'packet' IN (section, split_part(action, '.', 1))`,
    [homeId],
  );
  expect(trail).toContainEqual({ action: 'packet.download', child_id: null });
  expect(trail).toContainEqual({ action: 'child.read', child_id: await portal.childId('Mateo') });
});

test('a download can be canceled, and what is past a limit is refused', async () => {
  const downloading = admin.get(zipPath([homeId], day(-400))).catch((error) => error);
  await eventually(async () =>
    expect((await admin.read('/packet/progress')).run.state).toBe('running'),
  );
  await admin.send('DELETE', '/packet/progress');
  await downloading;
  expect((await admin.read('/packet/progress')).run.state).toBe('canceled');

  const refusal = async (...order) => (await admin.get(zipPath(...order))).body.errors[0].message;
  expect(await refusal(Array.from({ length: 51 }, () => randomUUID()))).toBe(
    'A packet holds at most 50 homes',
  );
  expect(await refusal([homeId], day(-2000))).toBe('A packet covers at most 5 years');
  expect(await refusal([homeId], day(1))).toBe('This cannot be before the first day');
  expect(await refusal([homeId], 'soon')).toBe('Enter a real date');
});

test('it holds nothing beyond the reach of whoever asks', async () => {
  const [relief, auditor] = [await portal.as('relief'), await portal.as('auditor')];
  const outside = await packetOf(relief, homeId);
  expect([outside.license.state, outside.incidents.state, outside.placements.state]).toEqual([
    'read',
    'left-out',
    'left-out',
  ]);
  const index = pdfText((await zipOf(relief, [homeId]))['00 Index.pdf']);
  expect(index).toContain('outside your caseload');
  expect(index).not.toContain('Mateo');
  const other = (await portal.as('kinship')).session.providerId;
  expect((await auditor.get(zipPath([homeId, other]))).status).toBe(404);

  const jonah = caseOf(admin, await portal.childId('Jonah'));
  const stay = await jonah.place(foster);
  expect((await packetOf(auditor, homeId)).agreements.missing.join()).toContain(
    'No signed agreement for Jonah',
  );
  await jonah.end(stay.id, { reasonForMove: 'Moved' });
  await jonah.place(await portal.as('kinship'));
  expect((await packetOf(auditor, homeId)).medication.missing.join()).toMatch(
    /records of Jonah.* are left out/,
  );

  expect(JSON.stringify(await packetOf(auditor, homeId))).toContain('Mateo');
  await sealCase(admin, 'C-2001', [await secondAdmin(portal)]);
  for (const who of [auditor, admin])
    expect(JSON.stringify(await packetOf(who, homeId, day(-900)))).not.toContain('Mateo');
});
