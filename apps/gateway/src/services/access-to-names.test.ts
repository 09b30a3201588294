// Every read, list and export is called with the ids of one home and one child, and its body searched for what is theirs.
import { randomUUID } from 'node:crypto';
import { tokenPermissions } from '@hearth/gateway-contract';
import {
  accessContext,
  borrowPortal,
  openWithReason,
  pathFor,
  sealCase,
  secondAdmin,
  sendAway,
  withToken,
} from '@hearth/testing';

let portal, context, reads, paths, admin;

/** Of Mateo's record, and of the forms, agreements and messages of his home. */
const CASE = [
  'Albuterol',
  'Auto-injector',
  'C-2001',
  'Fell off a bike',
  'Asked when the next visit is',
  'Peter Lund',
  'PA-',
  'He wets the bed',
];
const CHILD = ['Mateo', 'C-2001', 'Albuterol', 'Auto-injector', 'Peter Lund', 'He wets the bed'];
const HOME = ['Okafor', 'okafor', '900101', 'Cottonwood Ln', 'Sofía', ...CHILD];

beforeAll(async () => {
  portal = await borrowPortal();
  context = await accessContext(portal);
  admin = context.admin;
  const { foster } = context;
  await foster.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'He wets the bed',
  });
  await portal.import(
    'medications',
    'clientId,medication,dosage\nC-2001,Albuterol inhaler,4 puffs',
    '--new-dose',
    'keep',
  );
  // The demo's mailbox stands in for other people's own, and a blank form or a picture has no names.
  reads = context.operations.filter(
    ({ method, path }) =>
      method === 'GET' && !/mailbox|\/blank\/|\/template$|^\/content-management/.test(path),
  );
  const [kinship, jonah] = [context.kinship.session.providerId, await portal.childId('Jonah')];
  const filled = [];
  for (const operation of reads) filled.push(await pathFor(operation, context));
  const withAll = (path) => `${path}${path.includes('?') ? '&' : '?'}pageSize=200&scope=all`;
  paths = [
    ...filled,
    `/providers/${kinship}/todos`,
    `/children/providers/${kinship}/children`,
    ...['placements', 'summary', 'matches'].map((part) => `/children/children/${jonah}/${part}`),
    `/children/children/${await portal.childId('Lucía')}/matches`,
    `/children/children/${await portal.childId('Darius')}/respites`,
    `/children/children/${await portal.childId('Darius')}/summary`,
    ...['child=Mateo', 'home=Okafor', 'person=Grace'].map((search) => `/audit/export?${search}`),
  ].map(withAll);
});
afterAll(() => portal.stop());

/** For each of these words, the paths whose answers have it. A PDF has the text of its JSON twin, so only its name is read. */
async function found(who, words, among = paths) {
  const hits = {};
  for (const path of among) {
    const { status, headers, body } = await who.get(path);
    expect([path, status < 500]).toEqual([path, true]);
    const text = `${headers.get('content-disposition')} ${Buffer.isBuffer(body) ? body : JSON.stringify(body)}`;
    for (const word of words.filter((one) => text.includes(one))) (hits[word] ??= []).push(path);
  }
  return hits;
}

const withoutPdfs = () => paths.filter((path) => !/\/(pdf|passport)\?/.test(path));
const wordsFound = async (who, words) =>
  Object.keys(await found(who, words, withoutPdfs())).toSorted();

test('a worker finds nothing of a case outside the caseload, and all of it as the cover', async () => {
  const { relief, field } = context;
  expect(await found(relief, CASE)).toEqual({});
  const absence = await sendAway(field, relief);
  expect(await wordsFound(relief, CASE)).toEqual(CASE.toSorted());
  await absence.end();
});

test('IT staff and Contract Services find nothing of it, and IT staff no child in the trail or an export', async () => {
  expect(await found(context.contracts, CASE)).toEqual({});
  const hits = await found(context.it, [...CASE, 'Mateo']);
  expect(Object.keys(hits)).toEqual(['Mateo']);
  // Claims, statements and a license's exceptions are a home's own records, and have a child's name.
  expect(
    hits['Mateo'].filter(
      (path) => !/\/(mileage|statement|payment-totals|license-exceptions)/.test(path),
    ),
  ).toEqual([]);
});

test("a token for homes' records finds nothing of a case", async () => {
  const program = await withToken(portal, [
    'homes:browse',
    'records:read',
    'records:transfer',
    'system:read',
  ]);
  expect(await found(program, CASE, withoutPdfs())).toEqual({});
  expect(await wordsFound(program, ['Cottonwood Ln'])).toEqual(['Cottonwood Ln']);
});

test('an auditor finds no other home, and no child of one', async () => {
  expect(
    await found(context.auditor, [
      'Nguyễn',
      'Trần',
      'Brandt',
      "D'Angelo",
      'Yoder, Walter',
      'Abbott',
      'Quist',
    ]),
  ).toEqual({});
});

test.each([
  ['child', 'C-2001', CHILD],
  ['home', '900101', HOME],
])(
  'a sealed %s is found by no token, and by no staff but those who are named',
  async (_what, number, words) => {
    const { field, contracts, childId } = context;
    const adminstaff = await secondAdmin(portal);
    const before = await wordsFound(admin, words);
    expect(before).toEqual(words.toSorted());
    const seal = await sealCase(admin, number, [adminstaff]);
    expect((await openWithReason(field, childId)).status).toBe(404);
    // An Admin may call all that any other role may, and a worker's reach is worked out otherwise.
    expect(await found(admin, words)).toEqual({});
    expect(await found(field, words)).toEqual({});
    expect(await found(contracts, words, withoutPdfs())).toEqual({});
    expect(
      await found(await withToken(portal, Object.keys(tokenPermissions)), words, withoutPdfs()),
    ).toEqual({});
    expect((await adminstaff.read(`/children/children/${childId}`)).name).toBe('Mateo Rivera');
    await seal.lift();
  },
);
