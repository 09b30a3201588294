import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal, files, operationsOf } from '@hearth/testing';

let portal, today, field, mateo, homes, operations;
const homeOf = (family) => `/children/providers/${family.session.providerId}`;
const recordOf = (family) => `${homeOf(family)}/children/${mateo}`;
const ask = (family, more) =>
  family.post(`${homeOf(family)}/requests`, {
    id: randomUUID(),
    kind: 'addition',
    childId: mateo,
    description: 'Hello',
    ...more,
  });

beforeAll(async () => {
  portal = await borrowPortal();
  today = dateIn('America/Chicago');
  [field, mateo] = [await portal.as('field'), await portal.childId('Mateo')];
  homes = {
    current: await portal.as('foster'),
    respite: await portal.as('kinship'),
    former: await portal.asMember('Walter Yoder'),
    unrelated: await portal.asMember('Heidi Brandt'),
  };
  const respite = {
    id: randomUUID(),
    kind: 'Respite',
    providerId: homes.respite.session.providerId,
    beginDate: addDays(today, -1),
    endDate: today,
    overrideReason: 'Agreed',
  };
  await field.post(`/children/children/${mateo}/placements`, respite);
  operations = (await operationsOf(portal)).filter(({ path }) =>
    /{providerId}.*{childId}/.test(path),
  );
});
afterAll(() => portal.stop());

/** The first part of the path after the child, of each operation that lets this family in. */
async function reachedBy(family) {
  const reached = new Set();
  for (const operation of operations) {
    const [, part = '', hasRow] = /{childId}\/?([\w-]*)(\/{id})?/.exec(operation.path);
    const row =
      hasRow &&
      (await field.get(`/children/children/${mateo}/${part}`)).body.items?.find(
        ({ type }) => type !== 'Monthly Report',
      );
    const path = operation.path
      .replace('{providerId}', family.session.providerId)
      .replace('{childId}', mateo)
      .replace('{id}', row?.id ?? randomUUID());
    const message = operation.method === 'POST' ? { id: randomUUID(), text: 'Hello' } : undefined;
    const { status } = await family.send(operation.method, path, message);
    if (status !== 404) reached.add(status < 300 ? part || 'details' : `${part} ${status}`);
  }
  return [...reached].sort();
}

const care = [
  'activity',
  'allergies',
  // A write that gets as far as its body.
  'appointments 400',
  'calendar',
  'case-team',
  'child-conditions',
  'child-contacts',
  'child-photos',
  'court-calendar',
  'court-dates',
  'daycare',
  'details',
  'medication-counts 400',
  'medication-grid',
  'medication-record',
  'medication-signatures 400',
  'medications',
  'medications 400',
  'overview',
  'passport',
  'preventative-measures',
  'respites',
  'strengths',
];

test.each([
  [
    'current',
    [...care, 'child-documents', 'flowchart', 'placement-referrals', 'placements'].sort(),
  ],
  ['respite', care],
  ['former', []],
  ['unrelated', []],
])('the %s home reaches exactly its part of the record', async (which, parts) => {
  expect(await reachedBy(homes[which])).toEqual(parts);
});

test('a request is refused wherever reading is', async () => {
  expect((await ask(homes.respite, { section: 'strengths' })).status).toBe(201);
  expect((await ask(homes.respite, { section: 'flowchart' })).status).toBe(404);
  expect((await ask(homes.former, { section: 'strengths' })).status).toBe(404);
  expect((await ask(homes.former, { section: 'previous-children' })).status).toBe(201);
  expect((await ask(homes.unrelated, { section: 'previous-children' })).status).toBe(404);
});

test("a home never learns an earlier family's name, or a rate", async () => {
  const places = async (who, path) => (await who.read(path)).items.map(({ place }) => place);
  expect(await places(homes.current, `${recordOf(homes.current)}/placements`)).toEqual([
    'Okafor, Grace & Samuel',
    'Wheatland Shelter',
    'Kinship Home',
  ]);
  expect(await places(homes.respite, `${recordOf(homes.respite)}/respites`)).toEqual([
    'Nguyễn, Linh',
    'Respite Home',
  ]);
  expect(await places(field, `/children/children/${mateo}/placements`)).toContain('Yoder, Walter');
  expect(
    (await homes.current.read(`${recordOf(homes.current)}/placements`)).items[0].rate,
  ).toBeNull();
});

test('a Monthly Report never reaches a home, and a home cannot file one', async () => {
  const { current } = homes;
  const report = (await field.read(`/children/children/${mateo}/child-documents`)).items.find(
    ({ type }) => type === 'Monthly Report',
  );
  const documents = `${recordOf(current)}/child-documents`;
  expect((await current.read(documents)).items.map(({ type }) => type)).toEqual([
    'Immunization record',
  ]);
  for (const path of [`${documents}/${report.id}`, `${documents}/${report.id}/file`])
    expect((await current.get(path)).status).toBe(404);
  expect(
    (
      await ask(current, {
        section: 'child-documents',
        proposal: { type: 'School', fileId: report.fileId },
      })
    ).status,
  ).toBe(400);
  const fileId = (await current.upload(`${homeOf(current)}/files`, 'a.pdf', files.pdf)).body.id;
  expect(
    (
      await ask(current, {
        section: 'child-documents',
        proposal: { type: 'monthly report', fileId },
      })
    ).body.errors[0].field,
  ).toBe('type');
});

test('a document that becomes a Monthly Report takes its request and file with it', async () => {
  const { current } = homes;
  const fileId = (await field.upload(`${homeOf(current)}/files`, 'a.pdf', files.pdf)).body.id;
  const request = (
    await field.post(`${homeOf(current)}/requests`, {
      id: randomUUID(),
      kind: 'addition',
      section: 'child-documents',
      childId: mateo,
      description: 'Notes',
      proposal: { type: 'Other', fileId },
    })
  ).body;
  const attached = `${homeOf(current)}/requests/${request.id}/files/${fileId}`;
  expect((await current.get(attached)).status).toBe(200);
  await field.patch(`/children/children/${mateo}/child-documents/${request.rowId}`, {
    version: 1,
    type: 'Monthly Report',
  });
  expect((await current.get(attached)).status).toBe(404);
  expect((await current.get(`${homeOf(current)}/requests/${request.id}`)).status).toBe(404);
});

test("a child's document tells the size of its file", async () => {
  const child = `/children/children/${mateo}`;
  const fileId = (await field.upload(`${child}/files`, 'a.pdf', files.pdf)).body.id;
  const row = { id: randomUUID(), type: 'Other', dateEntered: '2024-01-01', fileId };
  await field.post(`${child}/child-documents`, row);
  const { items } = await homes.current.read(`${recordOf(homes.current)}/child-documents`);
  expect(items.find(({ id }) => id === row.id).fileSize).toBe(Buffer.byteLength(files.pdf));
});

test('the changes since the last sign-in leave out a Monthly Report', async () => {
  await portal.query('UPDATE gateway.users SET previous_sign_in_at = now()');
  const child = `/children/children/${mateo}`;
  await field.post(`${child}/child-documents`, {
    id: randomUUID(),
    type: 'Monthly Report',
    dateEntered: today,
  });
  await field.post(`${child}/strengths`, { id: randomUUID(), strength: 'Kind' });
  expect(
    (await homes.current.read(`${recordOf(homes.current)}/activity`)).items.map(
      ({ section }) => section,
    ),
  ).toEqual(['strengths']);
});

test('waiting children have no name or birth date for a family, which must be licensed', async () => {
  const { items } = await homes.current.read('/children/waiting');
  expect(items).toHaveLength(4);
  expect(JSON.stringify(items)).not.toMatch(/Rivera|Erdős|C-200|\d{4}-\d\d-\d\d|[\da-f]{8}-/);
  expect((await field.read(`/children/children?search=${items[0].reference}`)).items).toMatchObject(
    [{ name: 'Lucía Rivera' }],
  );
  expect((await homes.former.get('/children/waiting')).status).toBe(403);
});

test('the moment a placement ends, its records, files, requests and to-dos are gone, and the summary stays', async () => {
  const { current } = homes;
  const request = (await ask(current, { section: 'strengths' })).body;
  const [{ id, version }] = (await field.read(`/children/children/${mateo}/placements`)).items;
  await field.post(`/children/children/${mateo}/placements/${id}/end`, { version, endDate: today });

  expect(await reachedBy(current)).toEqual([]);
  expect((await current.get(`${homeOf(current)}/requests/${request.id}`)).status).toBe(404);
  const lists = ['requests', 'todos'].map((list) =>
    current.read(`/providers/${current.session.providerId}/${list}`),
  );
  expect(JSON.stringify(await Promise.all(lists))).not.toMatch(new RegExp(`Mateo|${request.id}`));
  expect(await current.read(`${homeOf(current)}/previous-children/${mateo}`)).toMatchObject({
    name: 'Mateo Rivera',
    stays: [{ endDate: today }],
  });
  expect((await field.get(`${homeOf(current)}/requests/${request.id}`)).status).toBe(200);
});
