import { randomUUID } from 'node:crypto';
import { borrowPortal, startThread } from '@hearth/testing';

let portal, field, foster, kinship;
beforeAll(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(
    ['field', 'foster', 'kinship'].map((login) => portal.as(login)),
  );
});
afterAll(() => portal.stop());

test('a request about an allergy comes before older ones, on any page', async () => {
  const childId = await portal.childId('Mateo');
  const ask = async (section, more = {}) => {
    const request = {
      id: randomUUID(),
      kind: 'addition',
      section,
      childId,
      description: 'Please',
      ...more,
    };
    const sent = await foster.post(
      `/children/providers/${foster.session.providerId}/requests`,
      request,
    );
    expect(sent.status).toBe(201);
    return request.id;
  };
  const pet = (await startThread(foster, { kind: 'addition', section: 'pets' })).id;
  const strength = await ask('strengths');
  const allergy = await ask('allergies', { proposal: { allergen: 'Kiwi' } });

  const { items } = await field.read('/work-queue?kind=requests&pageSize=200');
  const ids = items.map(({ id }) => id);
  expect(ids.filter((id) => [pet, strength, allergy].includes(id))).toEqual([
    allergy,
    pet,
    strength,
  ]);
  const paged = [];
  for (let page = 1; paged.length < ids.length; page++)
    paged.push(...(await field.read(`/work-queue?kind=requests&pageSize=2&page=${page}`)).items);
  expect(paged).toEqual(items);
});

test("one home's queue has just its own, also of what waits on a role", async () => {
  await startThread(kinship);
  const admin = await portal.as('admin');
  const home = foster.session.providerId;
  const all = (await admin.read('/work-queue?scope=all&pageSize=200')).items;
  const own = (await admin.read(`/work-queue?home=${home}&pageSize=200`)).items;
  expect(own.length).toBeLessThan(all.length);
  expect(own).toEqual(all.filter(({ providerId }) => providerId === home));
});

test('each tab has the counts of the whole queue, or only its own if it asks so', async () => {
  const admin = await portal.as('admin');
  const countsWith = async (query) => (await admin.read(`/work-queue?scope=all&${query}`)).counts;
  const whole = await countsWith('');
  expect(whole.training).toBeGreaterThan(0);
  expect(await countsWith('kind=mileage')).toEqual(whole);
  expect(await countsWith('kind=mileage&counts=chosen')).toEqual({ mileage: 2 });
});
