import { randomUUID } from 'node:crypto';
import { borrowPortal, caseOf, day, files, passDays, openWithReason } from '@hearth/testing';

let portal, field, foster, kinship, mateo, lucia;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  mateo = caseOf(field, await portal.childId('Mateo'));
  lucia = caseOf(field, await portal.childId('Lucía'));
});
afterEach(() => portal.stop());

const of = (family, service) => `/${service}/providers/${family.session.providerId}`;
const summaryIn = (family, { id }) =>
  family.read(`${of(family, 'children')}/previous-children/${id}`);
const renamed = { name: 'Matthew Stone', race: 'Asian', officeAddress: '9 New Street' };
const asLeft = {
  name: 'Mateo Rivera',
  race: 'White',
  officeAddress: '200 Example Plaza, Wichita, KS',
};

test('a former home keeps the child as they were, in its summary, pickers, lists, to-dos and requests', async () => {
  const draft = { writer: randomUUID(), version: 0, typed: { childId: mateo.id } };
  await foster.put(`${of(foster, 'forms')}/daily-logs/${randomUUID()}/draft`, draft);
  await mateo.place(kinship);
  await foster.post(`${of(foster, 'children')}/requests`, {
    id: randomUUID(),
    kind: 'update',
    section: 'previous-children',
    childId: mateo.id,
    description: 'Hello',
  });
  await mateo.edit(renamed);

  expect(await summaryIn(foster, mateo)).toMatchObject(asLeft);
  for (const path of [
    `${of(foster, 'forms')}/context`,
    `${of(foster, 'forms')}/daily-logs`,
    `${of(foster, 'forms')}/todos`,
    `${of(foster, 'children')}/requests`,
    `${of(foster, 'agreements')}/archive`,
  ]) {
    const names = JSON.stringify(await foster.read(path)).match(/Mateo Rivera|Matthew/g);
    expect([path, [...new Set(names)]]).toEqual([path, ['Mateo Rivera']]);
  }
  expect(JSON.stringify(await kinship.read(`${of(kinship, 'forms')}/context`))).toContain(
    'Matthew Stone',
  );
});

test('so does a respite home whose days have run out, also against an import', async () => {
  await mateo.book(kinship, 0, 1);
  await passDays(portal, mateo.id, 2);
  const admin = await portal.as('admin');
  const file = 'number,name\nC-2001,Matthew Stone';
  expect(
    (await admin.upload('/children/sections/children/import?renamed=correct', 'a.csv', file)).body
      .updated,
  ).toBe(1);
  expect(await summaryIn(kinship, mateo)).toMatchObject(asLeft);
});

test('a home that has the child again knows them as they are, until they leave again', async () => {
  const move = await mateo.place(kinship);
  await mateo.edit(renamed);
  await mateo.undo(move.id);
  await mateo.place(kinship);
  await mateo.edit({ name: 'Matt Stone' });
  expect(await summaryIn(foster, mateo)).toMatchObject(renamed);
});

test('a respite opens three days before it begins, and until then shows a first name, an age and dates', async () => {
  await mateo.edit({ name: 'Rivera, Mateo Luis, Jr.' });
  const { id } = await mateo.book(kinship, 4, 6);
  const home = () => kinship.read(`${of(kinship, 'children')}/children`);

  expect((await home()).upcoming).toEqual([
    { id, firstName: 'Mateo', age: 7, beginDate: day(4), endDate: day(6), canceled: false },
  ]);
  const seen = await Promise.all(
    ['children/children', 'children/previous-children', 'children/todos', 'forms/context'].map(
      (path) => kinship.read(path.replace(/(\w+)/, (service) => of(kinship, service))),
    ),
  );
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Rivera|${mateo.id}`));
  expect([await mateo.opensTo(kinship), (await mateo.stay(id)).state]).toEqual([false, 'booked']);

  await passDays(portal, mateo.id, 1);
  expect([await mateo.opensTo(kinship), (await mateo.stay(id)).state]).toEqual([true, 'booked']);
  expect((await home()).upcoming).toEqual([]);
});

test('a move into the respite home ends the respite, so End placement closes the record', async () => {
  const respite = await lucia.book(kinship, -1, 5);
  const { id } = await lucia.place(kinship);
  await lucia.end(id);
  expect(await lucia.opensTo(kinship)).toBe(false);
  expect(await lucia.stay(respite.id)).toMatchObject({ state: 'ended', endDate: day(0) });
});

test("a family's description of a document reaches a later home only once staff release it", async () => {
  const description = 'call me, Grace Okafor, 316-555-0111';
  const fileId = (await foster.upload(`${of(foster, 'children')}/files`, 'a.pdf', files.pdf)).body
    .id;
  const { rowId } = (
    await foster.post(`${of(foster, 'children')}/requests`, {
      id: randomUUID(),
      kind: 'addition',
      section: 'child-documents',
      childId: mateo.id,
      description,
      proposal: { type: 'Dental', fileId },
    })
  ).body;
  const documents = (family) => `${of(family, 'children')}/children/${mateo.id}/child-documents`;
  const readBy = async (family) => (await family.read(`${documents(family)}/${rowId}`)).description;
  expect(await readBy(foster)).toBe(description);

  await mateo.place(kinship);
  expect(await readBy(kinship)).toBeNull();
  const file = await kinship.get(`${documents(kinship)}/${rowId}/file`);
  expect(file.headers.get('content-disposition')).toContain('Document.pdf');
  const { items } = await kinship.read(`${documents(kinship)}?sort=description&order=asc`);
  expect(items.map((row) => row.description)).toEqual(['Vaccination record', null]);
  await field.patch(`${mateo.path}/child-documents/${rowId}`, { version: 1, withheld: false });
  expect(await readBy(kinship)).toBe(description);
});

test('a child who has left care is offered no homes', async () => {
  await lucia.edit({ endDate: day(0) });
  await openWithReason(field, lucia.id);
  expect(await lucia.summary()).toMatchObject({ status: 'left', leftCareOn: day(0) });
  expect((await field.read(`${lucia.path}/matches`)).items).toEqual([]);
});
