import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDays, dateIn } from '@hearth/contracts';
import { AWAITED_LOCKS, borrowPortal, eventually } from '@hearth/testing';
import pg from 'pg';

let portal, admin, foster;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
});
afterEach(() => portal.stop());

const pathOf = (section) =>
  `/${/children|medications|placements/.test(section) ? 'children' : 'provider-records'}/sections/${section}`;
async function load(section, content, query = '') {
  const { body } = await admin.upload(`${pathOf(section)}/import?${query}`, 'file.csv', content);
  expect(body).toMatchObject({ errors: [] });
  return body;
}
const exported = async (section) => String(await admin.read(`${pathOf(section)}/export`));
const lastOf = async (section) => (await admin.read(`${pathOf(section)}/import/last`)).last;
const undo = async (section, { id }, who = admin) => {
  const { status, body } = await who.post(`${pathOf(section)}/import/undo`, { importId: id });
  return body.last?.undone ?? status;
};
const keptOf = async (section) =>
  (await admin.read(`${pathOf(section)}/import/rows`)).items.map(({ kept }) => kept);

const PETS = 'providerNumber,pet,quantity\n900101,Dog,7\n900101,Hen,4\n900102,Goat,1';

test('a second person undoes an import, once, and the audit trail has what it held', async () => {
  const before = await exported('pets');
  expect(await lastOf('pets')).toBeNull();
  const report = await load('pets', PETS);
  // Neither a second run nor a preview takes its place.
  await load('pets', PETS);
  await load('pets', `${PETS}\n900102,Yak,1`, 'dryRun=true');
  expect(await lastOf('pets')).toMatchObject({
    id: report.id,
    fileName: 'file.csv',
    by: admin.session.name,
  });

  const colleague = await portal.as('adminstaff');
  const undone = { removed: 2, restored: 1, kept: 0 };
  expect(
    await Promise.all([undo('pets', report, colleague), undo('pets', report, colleague)]),
  ).toEqual([undone, undone]);
  expect(await exported('pets')).toBe(before);
  const { items } = await admin.read('/audit?person=adminstaff');
  expect(items.filter(({ action }) => action === 'section.undo')).toHaveLength(1);
  expect(
    items.filter(({ action }) => action === 'record.remove').flatMap(({ facts }) => facts),
  ).toContainEqual({
    label: 'Pet',
    from: 'Goat',
    value: null,
    phrases: {},
  });
  expect(await load('pets', PETS)).toMatchObject({ created: 2, updated: 1 });
});

test('a home that was kept for its member goes once the member has', async () => {
  const homes = await load(
    'providers',
    'number,name,type,state\n77,Pike,Foster Home,KS\n78,Reed,Foster Home,KS',
  );
  const members = await load('household', 'providerNumber,name,type\n77,Al Pike,Child');
  for (let turn = 0; turn < 2; turn++)
    expect(await undo('providers', homes)).toEqual({ removed: 1, restored: 0, kept: 1 });
  await undo('household', members);
  expect(await undo('providers', homes)).toEqual({ removed: 2, restored: 0, kept: 0 });
  expect(await exported('providers')).not.toMatch(/^7[78],/m);
});

test('only the last import can be undone, and a preview cannot', async () => {
  const first = await load('pets', PETS);
  await load('pets', `${PETS}\n900102,Yak,1`);
  expect(await undo('pets', first)).toBe(409);
  expect(await undo('pets', await load('pets', `${PETS}\n900102,Emu,1`, 'dryRun=true'))).toBe(409);
});

test('rows that someone has edited since stay as they are', async () => {
  const report = await load('pets', PETS);
  for (const { id, version, pet } of (await admin.read(`${foster.home}/pets`)).items) {
    if (pet === 'Dog' || pet === 'Hen')
      await admin.patch(`${foster.home}/pets/${id}`, { version, quantity: 20 });
  }
  expect(await undo('pets', report)).toEqual({ removed: 1, restored: 0, kept: 2 });
  expect(await keptOf('pets')).toEqual([
    'It has been edited since.',
    'It has been edited since.',
    null,
  ]);
  expect((await exported('pets')).match(/,(Dog|Hen),20,|Goat/g)).toEqual([',Dog,20,', ',Hen,20,']);
});

test('a home stays if any service holds something about it', async () => {
  const homes = [701, 702, 703].map((number) => `${number},Home ${number},Foster Home,KS`);
  const report = await load('providers', ['number,name,type,state', ...homes].join('\n'));
  await load('pets', 'providerNumber,pet,quantity\n701,Dog,1');
  await portal.import(
    'statement-lines',
    'providerNumber,paymentDate,serviceType,amount\n702,2025-03-14,Board,5',
  );
  expect(await undo('providers', report)).toEqual({ removed: 1, restored: 0, kept: 2 });
  expect((await exported('providers')).match(/Home 70\d/g)).toEqual(['Home 701', 'Home 702']);
  expect((await admin.get('/audit')).status).toBe(200);
});

test('an old export works again once the import of it is undone', async () => {
  const file = await exported('pets');
  const withDogs = (quantity) => file.replace(/,Dog,\d+,/, `,Dog,${quantity},`);
  await undo('pets', await load('pets', withDogs(70)));
  expect(await load('pets', withDogs(7))).toMatchObject({ saved: true, updated: 1 });
});

describe('a dose that replaced another', () => {
  const dose = (dosage, query) =>
    load('medications', `clientId,medication,dosage\nC-2005,Tramex,${dosage}`, query);

  test('goes, and the old one is current again', async () => {
    await dose('2 mg');
    const before = await exported('medications');
    await undo('medications', await dose('3 mg', 'newDose=replace'));
    expect(await exported('medications')).toBe(before);
  });

  test('that stays keeps the old one ended', async () => {
    await dose('2 mg');
    const report = await dose('3 mg', 'newDose=replace');
    const path = `/children/children/${await portal.childId('Lucía')}/medications`;
    const { id, version } = (await admin.read(path)).items.find(({ dosage }) => dosage === '3 mg');
    await admin.patch(`${path}/${id}`, { version, prescribedBy: 'Dr. Lin' });
    expect(await undo('medications', report)).toEqual({ removed: 0, restored: 0, kept: 2 });
  });
});

describe('an imported move', () => {
  let kinship, mateo, report, before;
  const sees = async (home) =>
    (await home.get(`/children/providers/${home.session.providerId}/children/${mateo}/medications`))
      .status;
  beforeEach(async () => {
    [kinship, mateo] = [await portal.as('kinship'), await portal.childId('Mateo')];
    before = await exported('placements');
    const { beginDate } = (await admin.read(`/children/children/${mateo}/placements`)).items[0];
    const day = addDays(dateIn('America/Chicago'), -1);
    report = await load(
      'placements',
      `clientId,kind,providerNumber,beginDate,endDate\nC-2001,Primary,900102,${day},\nC-2001,Primary,900101,${beginDate},${day}`,
    );
    expect([await sees(foster), await sees(kinship)]).toEqual([404, 200]);
  });

  test("is undone, and the child's record is with the first home again", async () => {
    expect(await undo('placements', report)).toEqual({ removed: 1, restored: 1, kept: 0 });
    expect([await sees(foster), await sees(kinship)]).toEqual([200, 404]);
    expect(await exported('placements')).toBe(before);
  });

  test('stays whole once the new home has sent something about the child', async () => {
    const request = {
      id: crypto.randomUUID(),
      section: 'strengths',
      kind: 'addition',
      childId: mateo,
      description: 'Draws well',
    };
    expect(
      (await kinship.post(`/children/providers/${kinship.session.providerId}/requests`, request))
        .status,
    ).toBe(201);
    expect(await undo('placements', report)).toEqual({ removed: 0, restored: 0, kept: 2 });
    expect([await sees(foster), await sees(kinship)]).toEqual([404, 200]);
  });
});

test('the command line undoes an import, and writes its report over no other file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hearth-test-'));
  const path = join(folder, 'report.csv');
  try {
    expect((await portal.hearth('undo-import', 'pets')).stderr).toContain('no import of pets');
    await portal.import('pets', PETS, '--report', path);
    expect(readFileSync(path, 'utf8')).toMatch(/\n2,Changed,.*900101.*,Dog,Quantity,\d+,7,\n/);
    expect(await portal.hearth('undo-import', 'pets', '--report', path)).toMatchObject({ code: 1 });
    expect((await portal.hearth('undo-import', 'pets')).stdout).toContain(
      '2 removed, 1 restored, 0 left',
    );
    expect((await portal.hearth('undo-import', 'pets')).stderr).toContain('undone already');
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('an import whose caller has gone saves nothing', async () => {
  const holder = new pg.Client(portal.databaseUrl());
  await holder.connect();
  const waiting = () =>
    portal.query(`${AWAITED_LOCKS} AND relation = 'provider_records.pets'::regclass`);
  const leaving = new AbortController();
  try {
    await holder.query('BEGIN; LOCK provider_records.pets IN SHARE MODE');
    const body = new FormData();
    body.set('file', new Blob([PETS]), 'pets.csv');
    const options = {
      method: 'POST',
      body,
      headers: { cookie: admin.cookie, origin: portal.url },
      signal: leaving.signal,
    };
    const sent = fetch(`${portal.url}/api${pathOf('pets')}/import`, options).catch(
      ({ name }) => name,
    );
    await eventually(async () => expect(await waiting()).toHaveLength(1));
    leaving.abort();
    expect(await sent).toBe('AbortError');
    // Its thread is free for the next, while the table is still locked.
    await load('schools', 'providerNumber,name\n900104,Elm');
  } finally {
    await holder.end();
  }
  expect(await load('pets', PETS, 'dryRun=true')).toMatchObject({ created: 2, updated: 1 });
});
