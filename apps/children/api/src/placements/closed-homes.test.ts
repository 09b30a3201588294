import { inEnglish } from '@hearth/contracts';
import { borrowPortal, caseOf, day, queueOf, sealCase } from '@hearth/testing';

let portal, field, admin, foster, kinship, mateo;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, admin, foster, kinship] = await Promise.all(
    ['field', 'admin', 'foster', 'kinship'].map(portal.as),
  );
  mateo = caseOf(field, await portal.childId('Mateo'));
});
afterEach(() => portal.stop());

const close = async ({ home }, endDate) =>
  admin.patch(home, { version: (await admin.read(home)).version, endDate });
const toFind = async (who = field) =>
  (await queueOf(who, 'safety'))
    .map(({ title }) => inEnglish(title.text, title.values))
    .filter((title) => /^Find .* Rivera$/.test(title))
    .toSorted();

test("the children of a home that closes top its worker's queue, until they move or it reopens", async () => {
  const [his, hers] = ['Mateo', 'Sofía'].map((name) => `Find another home for ${name} Rivera`);
  await close(foster, day(20));
  expect(await toFind()).toEqual([]);
  await close(foster, day(5));
  expect(await toFind()).toEqual([his, hers]);
  await close(foster, day(0));
  expect([await toFind(), await toFind(await portal.as('relief'))]).toEqual([[his, hers], []]);
  await mateo.place(kinship);
  expect(await toFind()).toEqual([hers]);
  await close(foster, null);
  expect(await toFind()).toEqual([]);
});

test('a respite that outlasts its home is there too, unless the child is sealed', async () => {
  await mateo.book(kinship, 2, 4);
  const respite = 'Find another respite home for Mateo Rivera';
  await close(kinship, day(6));
  expect(await toFind()).not.toContain(respite);
  await close(kinship, day(3));
  expect(await toFind()).toContain(respite);
  // It is listed under the child's own home, which stays open.
  expect(
    (await queueOf(field, 'safety')).find(({ title }) => title.values?.name === 'Mateo Rivera'),
  ).toMatchObject({
    providerId: foster.session.providerId,
    detail: { text: 'The respite home is closed from {{date, day}}' },
  });
  await sealCase(admin, 'C-2001');
  expect(await toFind()).not.toContain(respite);
});
