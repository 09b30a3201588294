import {
  addHome,
  borrowPortal,
  checklistOf,
  day,
  reviewChecklists,
  withToken,
} from '@hearth/testing';

let portal, admin, foster;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = await Promise.all(['admin', 'foster'].map(portal.as));
});
afterEach(() => portal.stop());

const pathOf = (section) => `/provider-records/sections/${section}`;
const load = async (section, content) =>
  (await admin.upload(`${pathOf(section)}/import`, 'file.csv', content)).body;
const exported = async (section) => String(await admin.read(`${pathOf(section)}/export`));
const undo = async (section, { id }) =>
  (await admin.post(`${pathOf(section)}/import/undo`, { importId: id })).body.last.undone;

const HEADER = 'providerNumber,type,member,vehicle,pet,outcome,date,endDate';

test('a line that would count for nothing, or for the wrong thing, is refused with its cause', async () => {
  const lines = {
    [`TB test,Grace Okafor,,,Passed,${day(-5)},${day(-6)}`]: 'cannot be before',
    [`TB test,Grace Okafor,,,Passed,${day(2)},`]: 'future',
    'TB test,Grace Okafor,,Dog,Passed,2020-01-01,': 'one person, one vehicle or one pet',
    'Fingerprint check,,,,Passed,2020-01-01,': 'is asked of each person',
    'Rabies record,Grace Okafor,,,Passed,2020-01-01,': 'is asked of each pet',
    'Home study,Grace Okafor,,,Passed,2020-01-01,': 'is asked of the home',
    'Horoscope,,,,Passed,2020-01-01,': 'under Settings, Lists, Licensing checks',
    'Home study,,,,,2020-01-01,': 'Passed, Not passed or Waived',
  };
  const file = [HEADER, ...Object.keys(lines).map((line) => `900101,${line}`)].join('\n');
  const { errors } = await load('checks', file);
  expect(errors.map(({ message }) => message)).toEqual(
    Object.values(lines).map((words) => expect.stringContaining(words)),
  );
  const noResult = 'providerNumber,type,member,date\n900101,TB test,Grace Okafor,2020-01-01';
  expect((await load('checks', noResult)).errors).toMatchObject([
    { message: expect.stringContaining('Say whether it was Passed') },
  ]);
});

test('an export imports back unchanged, also once its templates ask otherwise', async () => {
  await portal.query(`UPDATE provider_records.requirements SET belongs_to = 'home'`);
  for (const section of ['checks', 'vehicles'])
    expect(await load(section, await exported(section))).toMatchObject({
      errors: [],
      created: 0,
      updated: 0,
    });
});

test('a history counts at once, tells nobody, and is undone down to its homes', async () => {
  const notices = () => portal.query('SELECT id FROM shared.notices ORDER BY id');
  await reviewChecklists(portal);
  const before = await notices();
  const files = {
    providers: 'number,name,type,state\n77,Vega,Foster Home,KS',
    household: 'providerNumber,name,type\n77,Rosa Vega,Foster Parent',
    pets: 'providerNumber,pet,quantity\n77,Biscuit,1',
    vehicles: 'providerNumber,vehicle\n77,Van',
    licenses: `providerNumber,type,status,number,capacity,beginDate,endDate\n77,Family foster home,Active,K-1,2,${day(-9)},${day(300)}`,
    checks: `Provider number,Check,Person,Result,Completed,Expires\n77,tb test,rosa vega,Cleared,${day(-90)},${day(-1)}`,
  };
  const runs = [];
  for (const [section, file] of Object.entries(files))
    runs.unshift([section, await load(section, file)]);
  expect(runs.map(([, run]) => run)).toMatchObject(runs.map(() => ({ errors: [], created: 1 })));
  await reviewChecklists(portal);
  const [{ id }] = (await admin.read('/provider-records/providers?search=Vega')).items;
  expect((await checklistOf(id).item(admin, 'TB test')).state).toBe('lapsed');
  expect(await notices()).toEqual(before);
  for (const [section, run] of runs)
    expect([section, await undo(section, run)]).toEqual([
      section,
      { removed: 1, restored: 0, kept: 0 },
    ]);
});

test('a renewal that an imported license opened closes when that import is undone', async () => {
  const home = await addHome(admin, { number: '77' });
  const run = await load(
    'licenses',
    `providerNumber,type,status,number,capacity,beginDate,endDate\n77,Family foster home,Active,K-1,2,${day(-300)},${day(30)}`,
  );
  async function applications() {
    await reviewChecklists(portal);
    return (await checklistOf(home.id).read(admin)).applications;
  }
  expect(await applications()).toMatchObject([{ purpose: 'renewal', status: 'open' }]);
  await undo('licenses', run);
  expect(await applications()).toMatchObject([{ status: 'closed' }]);
});

test('results and notes reach no family, no IT staff, no Contract Services and no token of theirs', async () => {
  const line = (rest) => `${HEADER},notes\n900101,Rabies record,,,Dog,${rest}`;
  await undo('checks', await load('checks', line('Not passed,2020-01-01,,Secretive')));
  await load('checks', line('Passed,2020-01-01,,'));
  await load('checks', line('Not passed,2020-01-01,,Secretive'));
  const { items } = await admin.read('/audit');
  expect(items.find(({ action }) => action === 'record.remove').facts).toContainEqual(
    expect.objectContaining({ label: 'Pet', from: 'Dog' }),
  );
  expect(JSON.stringify(items)).toContain('Secretive');

  const permissions = ['records:read', 'records:transfer', 'system:read', 'audit:children'];
  const others = [foster, ...(await Promise.all(['it', 'contracts'].map(portal.as)))];
  const shut = [
    ...['export', 'import/last', 'import/rows', 'import/report'].map(
      (end) => `${pathOf('checks')}/${end}`,
    ),
    ...[`${foster.home}/checks`, '/provider-records/licensing/grid/export'],
  ];
  for (const who of [...others, await withToken(portal, permissions)]) {
    for (const path of shut) expect([path, (await who.get(path)).status]).toEqual([path, 403]);
    for (const path of ['/audit', '/audit/export', `${foster.home}/checklist`]) {
      const { body } = await who.get(path);
      expect(Buffer.isBuffer(body) ? String(body) : JSON.stringify(body)).not.toMatch(
        /Secretive|Not passed|"row":"Rabies record"/,
      );
    }
  }
  expect(JSON.stringify(await foster.read(`${foster.home}/activity`))).not.toContain('checks');
  const request = {
    id: crypto.randomUUID(),
    kind: 'addition',
    section: 'checks',
    description: 'Add',
  };
  expect((await foster.post(`${foster.home}/requests`, request)).status).toBe(400);
});
