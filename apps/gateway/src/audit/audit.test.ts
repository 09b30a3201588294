import { randomUUID } from 'node:crypto';
import { borrowPortal, DEMO_PASSWORD, startRelease } from '@hearth/testing';
import Papa from 'papaparse';

async function change(who, path, values) {
  const { version } = await who.read(path);
  expect((await who.patch(path, { version, ...values })).status).toBe(200);
}

const changes = async (who, filter) =>
  (await who.read(`/audit?pageSize=200&${filter}`)).items.filter(
    ({ action, section }) => action === 'record.update' && section === 'medications',
  );

describe('in the demo', () => {
  let portal, admin, itStaff, foster, drug;
  beforeEach(async () => {
    portal = await borrowPortal();
    [admin, itStaff, foster] = await Promise.all(['admin', 'it', 'foster'].map(portal.as));
    const [id, medications] = [
      randomUUID(),
      `/children/children/${await portal.childId('Sofía')}/medications`,
    ];
    expect(
      (await admin.post(medications, { id, medication: 'Sertraline', dosage: '25 mg' })).status,
    ).toBe(201);
    drug = `${medications}/${id}`;
    await change(admin, drug, { dosage: '50 mg' });
  });
  afterEach(() => portal.stop());

  test('a line names its row as it was then, and its fields by their labels, also in the export', async () => {
    await change(admin, drug, { medication: 'Fluoxetine', endDate: '2099-01-31' });
    expect(await changes(admin, 'child=sofia')).toMatchObject([
      {
        row: 'Fluoxetine',
        facts: expect.arrayContaining([
          {
            label: expect.stringMatching(/date$/),
            from: null,
            value: 'Jan 31, 2099',
            phrases: { 'Jan 31, 2099': { text: '{{date, day}}', values: { date: '2099-01-31' } } },
          },
        ]),
      },
      {
        sectionTitle: 'Medication',
        row: 'Sertraline',
        facts: [{ label: 'Dosage', from: '25 mg', value: '50 mg' }],
      },
    ]);
    expect(String(await admin.read('/audit/export?child=sofia'))).toContain(
      'Medication,Sertraline,Dosage: 25 mg to 50 mg',
    );
  });

  test("a home's search has what staff changed of a child while the child was there", async () => {
    expect(await changes(admin, 'home=900101')).toHaveLength(1);
    expect(await changes(admin, 'home=900102')).toEqual([]);
    await portal.query(
      'UPDATE children.placements SET end_date = current_date - 2 WHERE child_id = $1 AND end_date IS NULL AND begin_date < current_date - 2',
      [await portal.childId('Sofía')],
    );
    expect(await changes(admin, 'home=900101')).toEqual([]);
  });

  test('IT staff learn neither which child an entry is about, nor what it says', async () => {
    const { items } = await itStaff.read('/audit');
    expect(items.filter(({ section }) => section === 'medications')).toContainEqual(
      expect.objectContaining({
        action: 'record.update',
        child: null,
        row: null,
        details: null,
        facts: [],
      }),
    );
    expect(items.filter(({ child }) => child)).toEqual([]);
    expect(String(await itStaff.read('/audit/export'))).not.toContain('Sertraline');
    const file = `clientId,name,birthDate,gender\n77001,Nia Cole,2015-03-04,Female\n`;
    expect(await portal.import('children', file)).toMatchObject({ code: 0 });
    expect(
      await portal.import(
        'placements',
        'clientId,kind,providerNumber,beginDate\n77001,Primary,900101,2024-01-05\n',
      ),
    ).toMatchObject({ code: 0 });
    const seen = async (who) => (await who.read('/audit?home=900101&child=77001')).total;
    expect([await seen(admin), await seen(itStaff)]).toEqual([2, 0]);
  });

  test('a person, a home and a child are found by their present and their former names', async () => {
    await change(admin, `${foster.home}/household/${foster.session.memberId}`, {
      name: 'Grace Adeyemi',
    });
    await change(admin, foster.home, { name: 'Adeyemi home' });
    await change(admin, `/children/children/${await portal.childId('Sofía')}`, {
      name: 'Sofía Vale',
    });
    const { id, username, email, roles } = itStaff.session;
    await admin.put(`/staff-users/${id}`, {
      version: 1,
      name: 'Tomas Lind',
      username,
      email,
      roles,
    });
    for (const [words, person] of [
      ['grace adeyemi', 'Grace Adeyemi (foster)'],
      ['grace okafor', 'Grace Adeyemi (foster)'],
      ['tomas lind', 'Tomas Lind (it)'],
      ['tomas berg', 'Tomas Lind (it)'],
    ])
      expect((await admin.read(`/audit?person=${words}`)).items).toContainEqual(
        expect.objectContaining({ action: 'session.start', person }),
      );
    expect(await changes(admin, 'home=okafor&child=sofia rivera')).toHaveLength(1);
  });

  test('a part of a record that is no section has the title of its screen', async () => {
    await admin.read(`/children/children/${await portal.childId('Sofía')}/readings`);
    expect((await admin.read('/audit')).items).toContainEqual(
      expect.objectContaining({ action: 'child.read', sectionTitle: 'Who has opened this record' }),
    );
  });

  test("a detail that is no form's field is in words too", async () => {
    const file = 'clientId,strength\nC-2001,Chess';
    await admin.upload('/children/sections/strengths/import', 'a.csv', file);
    const { items } = await admin.read('/audit');
    expect(items.find(({ action }) => action === 'section.import').facts).toContainEqual(
      expect.objectContaining({ label: 'Rows added', value: '1' }),
    );
  });

  test('a refused sign-in says what the person was told', async () => {
    await portal.query(`UPDATE gateway.users SET locked = true WHERE username = 'kinship'`);
    await portal.visitor().post('/session', { login: 'kinship', password: DEMO_PASSWORD });
    expect((await admin.read('/audit')).items[0]).toMatchObject({
      action: 'session.refuse',
      facts: [{ label: 'They were told', value: 'This login is locked. Please call the agency.' }],
    });
  });
});

test('every row that the release added is named', async () => {
  const portal = await startRelease(1);
  try {
    const admin = await portal.as('admin');
    const { data } = Papa.parse(String(await admin.read('/audit/export')), { header: true });
    const added = data.filter(
      ({ action, section }) => action === 'record.create' && section !== 'children',
    );
    expect(added.length).toBeGreaterThan(50);
    expect(added.filter(({ row, sectionTitle }) => !row || !sectionTitle)).toEqual([]);
  } finally {
    await portal.stop();
  }
});
