import { dateIn } from '@hearth/contracts';
import { randomUUID } from 'node:crypto';
import { borrowPortal, caseOf } from '@hearth/testing';

let portal, field, foster, lucia;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster] = await Promise.all(['field', 'foster'].map(portal.as));
  lucia = caseOf(field, await portal.childId('Lucía'));
});
afterEach(() => portal.stop());

async function said() {
  const [{ reasons, notes }] = (
    await field.read(`${lucia.path}/matches?home=${foster.session.providerId}`)
  ).items;
  return [...reasons, ...notes].map(({ text, values }) =>
    text.replace('{{condition}}', values?.condition),
  );
}
const record = (condition) =>
  field.post(`${lucia.path}/child-conditions`, { id: randomUUID(), condition });
const imported = async (text) =>
  (await (await portal.as('admin')).upload('/children/sections/children/import', 'a.csv', text))
    .body;

test('matching says which condition it could not compare, and then claims no fit', async () => {
  await record('Hearing loss');
  expect(await said()).toContain('None of its least desired conditions');
  await record('Sets fires');
  expect(await said()).not.toContain('None of its least desired conditions');
  expect(await said()).toContain('Not compared: "Sets fires" is not on the list of conditions');
});

test("a match has the home's own date, for the placement to begin on", async () => {
  const [yoder] = (await field.read(`${lucia.path}/matches?search=yoder`)).items;
  expect(yoder.today).toBe(dateIn('America/Denver'));
});

test('a county is one of its state, however it is written', async () => {
  for (const county of ['butler county', 'BUTLER, Kansas'])
    expect((await lucia.edit({ county })).body.county).toBe('Butler');
  for (const wrong of [{ county: 'Sedgwik' }, { county: 'Kay' }, { state: 'OK' }])
    expect((await lucia.edit(wrong)).body.errors[0].field).toBe('county');
  expect((await imported('number,county\nC-2005,Sedgwik')).errors).toMatchObject([
    { line: 2, message: expect.stringContaining('"Sedgwik" is not a county of KS') },
  ]);
  expect(await imported('number,county\nC-2005,butler')).toMatchObject({
    errors: [],
    unchanged: 1,
  });
  const { version } = await field.read(foster.home);
  expect((await field.patch(foster.home, { version, county: 'Sedgwik' })).status).toBe(400);
});

test('a misspelled county on record is kept, blocks nothing, and is named by matching', async () => {
  await portal.query(`UPDATE children.children SET county = 'Sedgwik' WHERE id = $1`, [lucia.id]);
  expect((await lucia.edit({ insurer: 'Other', county: 'Sedgwik' })).body.county).toBe('Sedgwik');
  expect(await imported('number,county\nC-2005,Sedgwik')).toMatchObject({
    errors: [],
    unchanged: 1,
  });
  expect(await said()).toContain(
    "No distance: the child's state and county are missing, or not on the list",
  );
});
