import { addMonths } from '@hearth/contracts';
import { addHome, applicant, borrowPortal, checklistOf, day, unreadOf } from '@hearth/testing';

let portal, field, supervisor, home, list;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, supervisor] = await Promise.all(['field', 'supervisor'].map(portal.as));
  home = await applicant(field);
  ({ list } = home);
});
afterEach(() => portal.stop());

const about = async (subject) =>
  (await list.names(field))
    .filter((name) => name.endsWith(`: ${subject}`))
    .map((name) => name.split(':')[0]);
const itemOf = (name) => list.item(field, name);
const change = (section, row, changes) =>
  field.patch(`${home.path}/${section}/${row.id}`, { version: row.version, ...changes });
const tally = async () =>
  (
    await portal.query('SELECT * FROM provider_records.published_checks WHERE provider_id = $1', [
      home.id,
    ])
  )[0];

test('a person is asked what their role and age call for, from their birthday on, and until they leave', async () => {
  const ofAll = ['Health assessment', 'TB test', 'Vaccination record'];
  const ofAdults = [
    'Consent to background checks',
    ...ofAll,
    'Fingerprint check',
    'Abuse registry check',
  ];
  const tomorrow = addMonths(home.day(1), -18 * 12);
  const teen = await home.add('household', { name: 'Teo', type: 'Child', birthDate: tomorrow });
  await home.add('household', { name: 'Baby', type: 'Child' });
  const uncle = await home.add('household', { name: 'Uncle', type: 'Other Adult' });
  expect([await about('Teo'), await about('Baby'), await about('Uncle')]).toEqual([
    ofAll,
    ofAdults,
    ofAdults,
  ]);
  expect((await itemOf('Fingerprint check: Baby')).lacksBirthDate).toBe(true);
  expect(await about('Rosa Vega')).toEqual(expect.arrayContaining([...ofAdults, 'References']));

  await change('household', teen, { birthDate: addMonths(home.day(0), -18 * 12) });
  expect(await about('Teo')).toEqual(ofAdults);

  await list.upload(field, 'TB test: Uncle');
  const toVerify = async () =>
    (await field.read('/work-queue?kind=licenses&scope=all')).items.filter(
      (one) => one.providerId === home.id,
    );
  expect(await toVerify()).toHaveLength(1);
  await change('household', uncle, { endDate: home.day(0) });
  expect([await about('Uncle'), await toVerify()]).toEqual([[], []]);
});

test('each vehicle and each pet has its items, but for pets that the template leaves out', async () => {
  await home.add('vehicles', { name: 'Van' });
  for (const pet of [
    'Labrador',
    'Two TURTLES',
    'Bo, our fish',
    'Dog, fish',
    'Bird dog',
    '2 dogs and a fish',
  ])
    await home.add('pets', { pet, quantity: 1 });
  expect((await list.names(field)).filter((name) => /^(Car|Rabies)/.test(name))).toEqual([
    'Car insurance: Van',
    'Rabies record: 2 dogs and a fish',
    'Rabies record: Bird dog',
    'Rabies record: Dog, fish',
    'Rabies record: Labrador',
  ]);
});

test('a check holds through its last day, which is its own or else the template’s', async () => {
  const states = [];
  for (const [date, endDate] of [
    [-400, null],
    [-300, -1],
    [-200, 0],
    [-100, 60],
    [-50, 61],
  ]) {
    await list.record(field, 'Home inspection', {
      date: home.day(date),
      endDate: endDate === null ? null : home.day(endDate),
    });
    const { state, expiresOn } = await itemOf('Home inspection');
    states.push([state, expiresOn]);
  }
  expect(states).toEqual([
    ['lapsed', addMonths(home.day(-400), 12)],
    ['lapsed', home.day(-1)],
    ['expiring', home.day(0)],
    ['expiring', home.day(60)],
    ['met', home.day(61)],
  ]);
});

test('a failure is cleared by a later pass, and not by an earlier one', async () => {
  await list.record(field, 'Fingerprint', { outcome: 'Not passed', date: day(-5) });
  await list.record(field, 'Fingerprint', { date: day(-9) });
  expect(await itemOf('Fingerprint')).toMatchObject({ state: 'failed', waitingOn: 'staff' });
  await list.record(field, 'Fingerprint', { date: day(-2) });
  expect(await itemOf('Fingerprint')).toMatchObject({ state: 'met', waitingOn: null });
});

test('a failure stands on its own day and if it comes in late, and outlasts its application', async () => {
  await home.add('workers', { name: field.session.name, email: field.session.email });
  await list.record(field, 'Home study', { date: day(-1) });
  const { id } = await list.record(field, 'Home study', { outcome: 'Not passed', date: day(-9) });
  expect((await itemOf('Home study')).state).toBe('failed');
  expect(await unreadOf(supervisor)).toContain('A licensing check needs your attention');
  const corrected = { version: 1, outcome: 'Passed', date: day(-9) };
  expect((await field.put(`${home.path}/checks/${id}`, corrected)).status).toBe(409);
  const queued = async () =>
    (await field.read('/work-queue?kind=licenses&scope=all')).items.filter(
      (one) => one.providerId === home.id,
    );
  expect(await queued()).toMatchObject([{ title: { text: 'A check was not passed' } }]);

  await list.move(supervisor, 'denied');
  expect(await list.read(field)).toMatchObject({ items: [{ state: 'failed', staffOnly: true }] });
  expect([await tally(), await queued()]).toMatchObject([{ failed: 1, denied: true }, []]);
  expect([(await list.open(field)).status, (await list.open(supervisor)).status]).toEqual([
    403, 204,
  ]);
  expect((await itemOf('Home study')).state).toBe('failed');
});

test('an import neither hides a failure nor ends a waiver', async () => {
  const { id } = await list.post(field, 'checklist/waivers', 'Home inspection', { reason: 'New' });
  await supervisor.post(`${home.path}/checklist/waivers/${id}/approval`);
  const load = (...lines) =>
    portal.import(
      'checks',
      [
        'providerNumber,check,member,result,completed,notes',
        ...lines.map((line) => `${home.id},${line}`),
      ].join('\n'),
    );
  const tie = ['Passed', 'Not passed'].map(
    (result) => `Fingerprint check,"Vega, Rosa",${result},${day(-3)},${result}`,
  );
  expect(await load('Home inspection,,Passed,2020-01-05,', ...tie)).toMatchObject({ code: 0 });
  expect([await itemOf('Home inspection'), await itemOf('Fingerprint')]).toMatchObject([
    { waived: true },
    { state: 'failed' },
  ]);
  const { stdout, stderr } = await load(`Fingerprint check,Rosa Vega,Waived,${day(-1)},`);
  expect(stdout + stderr).toContain('on record as not passed');
});

test('one more pet of a kind needs its record too', async () => {
  const pet = await home.add('pets', { pet: 'Dog', quantity: 1 });
  await list.record(field, 'Rabies');
  const { body } = await change('pets', pet, { quantity: 2 });
  expect(await itemOf('Rabies')).toMatchObject({ subjectName: 'Dog (2)', state: 'missing' });
  await change('pets', body, { quantity: 1 });
  expect((await itemOf('Rabies')).state).toBe('met');
});

test('references add up', async () => {
  await list.record(field, 'References');
  await list.record(field, 'References');
  expect(await itemOf('References')).toMatchObject({
    state: 'missing',
    have: 2,
    waitingOn: 'family',
  });
  await list.record(field, 'References');
  expect(await itemOf('References')).toMatchObject({ state: 'met', have: 3 });
});

test('a bad reference stands, however many good ones follow, until it is waived', async () => {
  await list.record(field, 'References', { outcome: 'Not passed', date: day(-5) });
  await list.complete(field);
  expect((await itemOf('References')).state).toBe('failed');
  const { id } = await list.post(field, 'checklist/waivers', 'References', {
    reason: 'An old quarrel',
  });
  await supervisor.post(`${home.path}/checklist/waivers/${id}/approval`);
  expect(await itemOf('References')).toMatchObject({ state: 'met', waived: true });
});

test('training of its name meets a course, until it is voided', async () => {
  const taken = { name: 'FIRST AID AND CPR', date: home.day(-3), units: 3 };
  const row = await home.add('training', taken);
  expect(await itemOf('First aid')).toMatchObject({
    state: 'met',
    expiresOn: addMonths(taken.date, 24),
  });
  await change('training', row, { voidReason: 'Someone else’s' });
  expect((await itemOf('First aid')).state).toBe('missing');
});

test('a renewal carries over what is valid, and counts hours from the license on', async () => {
  await home.add('training', { name: 'Before', date: home.day(-9), units: 20 });
  await list.complete(field);
  await list.recommend(field);
  await list.approve(supervisor);
  expect(await list.names(field)).not.toContain('References: Rosa Vega');
  await list.open(field, 'renewal');
  const open = (await list.read(field)).items.filter(({ state }) => state !== 'met');
  expect(open.map(({ name, have }) => [name[0], have])).toEqual([
    ['Renewal application', 0],
    ['Training hours', 0],
  ]);
  expect(await tally()).toMatchObject({ missing: 0, unmet: 2 });
});

test('a home has a list while it applies or has a license, and a kinship home its own', async () => {
  await list.move(supervisor, 'denied');
  expect([await list.names(field), (await tally()).items]).toEqual([[], 0]);
  await home.add('licenses', { type: 'State', status: 'Active', number: 'S-1' });
  const names = await list.names(field);
  expect(names).toContain('Fingerprint check: Rosa Vega');
  expect(names).not.toContain('License application');
  expect(await tally()).toMatchObject({ items: names.length, missing: names.length });

  const relative = await addHome(field, { type: 'Kinship Home' });
  await relative.add('household', { name: 'Gran', type: 'Kinship Caregiver' });
  await relative.add('licenses', { type: 'State', status: 'Active', number: 'S-2' });
  expect(await checklistOf(relative.id).names(field)).toContain('Kinship orientation: Gran');
});
