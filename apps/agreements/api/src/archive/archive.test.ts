import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import { agreementsOf, awaitAgreement, borrowPortal, signatureOf } from '@hearth/testing';

let portal, admin, foster, home;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = await Promise.all(['admin', 'foster'].map(portal.as));
  home = agreementsOf(foster);
});
afterEach(() => portal.stop());

const archive = async (child) =>
  (await foster.read(`${home}/archive`)).items.filter(({ childName }) => childName.includes(child));
const load = async (...ranges) => {
  const rows = ranges.map((range, index) => `900101;Old ${index};${range};$1,204.50`);
  const file = ['PNumber;Child_Name;Date_Range;Provider_Rate', ...rows].join('\n');
  return (await admin.upload('/agreements/sections/old-agreements/import', 'a.csv', file)).body;
};

test("the old portal's archive is imported, with its date ranges however they are written", async () => {
  const closed = [
    '1/5/2020 - 6/30/2020',
    '01/05/2020-06/30/2020',
    '2020-01-05 – 2020-06-30',
    'Jan 5, 2020 to June 30, 2020',
  ];
  const open = ['2020-01-05', '1/5/2020 - Present', '1/5/2020 -'];
  expect(await load(...closed, ...open)).toMatchObject({ saved: true, created: 7, notices: [] });
  const rows = (await archive('Old')).toSorted((a, b) => a.childName.localeCompare(b.childName));
  expect(rows.map(({ startDate, endDate, rate }) => [startDate, endDate, rate])).toEqual([
    ...closed.map(() => ['2020-01-05', '2020-06-30', 120450]),
    ...open.map(() => ['2020-01-05', null, 120450]),
  ]);
  const refused = await load('6/30/2020 - 1/5/2020', 'spring 2020');
  expect(refused.errors.map(({ line, column }) => [line, column])).toEqual([
    [2, 'End date'],
    [3, 'Begin date'],
  ]);
});

test('an agreement runs until a later one takes over, and a family can ask about any', async () => {
  const today = dateIn('America/Chicago');
  const [{ id }] = await archive('Mateo');
  const { placementId } = await admin.read(`${home}/agreements/${id}`);
  await admin.post(`${home}/agreements`, { id: randomUUID(), placementId, startDate: today });
  const next = await awaitAgreement(foster, 'Mateo');
  await foster.post(`${next.path}/signature`, await signatureOf(foster, next));
  await admin.post(`${next.path}/acknowledgement`, { id: randomUUID() });
  expect((await archive('Mateo')).map(({ endDate }) => endDate)).toEqual([
    null,
    addDays(today, -1),
  ]);

  const kinship = await portal.as('kinship');
  for (const child of ['Mateo', 'Jonah']) {
    const rowId = (await archive(child))[0].id;
    const request = {
      id: randomUUID(),
      kind: 'update',
      section: 'agreements',
      rowId,
      description: 'Rate?',
    };
    expect((await kinship.post(`${agreementsOf(kinship)}/requests`, request)).status).toBe(404);
    await foster.post(`${home}/requests`, request);
    expect((await archive(child))[0].openRequestId).toBe(request.id);
  }
});
