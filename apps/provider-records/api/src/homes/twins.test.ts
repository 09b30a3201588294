import { addHome, borrowPortal } from '@hearth/testing';

let portal, field;
beforeAll(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
});
afterAll(() => portal.stop());

test('two workers who enter the same thing at once make one row', async () => {
  const home = await addHome(field);
  for (const [section, row] of [
    ['conditions', { group: 'Behaviors', condition: 'Stealing', checked: true }],
    ['household', { name: 'José O’Neil', type: 'Other Adult' }],
  ]) {
    const answers = await Promise.all([home.post(section, row), home.post(section, row)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 400]);
    expect(await home.rows(section)).toHaveLength(1);
  }
  expect((await home.post('household', { name: "jose o'neil", type: 'Child' })).status).toBe(400);
});

test('a father and a son of one name are told apart by their birth dates', async () => {
  const home = await addHome(field);
  const add = async (birthDate) =>
    (await home.post('household', { name: 'Marcus Bell', type: 'Other Adult', birthDate })).status;
  expect([await add('1970-01-01'), await add('2001-01-01'), await add('2001-01-01')]).toEqual([
    201, 201, 400,
  ]);
});

test('an edit is checked like an entry, and an ended row stands in nobody’s way', async () => {
  const home = await addHome(field);
  const [dog, cat] = [
    await home.add('pets', { pet: 'Dog', quantity: 1 }),
    await home.add('pets', { pet: 'Cat', quantity: 1 }),
  ];
  const change = async ({ id }, changes) =>
    (await field.patch(`${home.path}/pets/${id}`, changes)).status;
  expect(await change(cat, { version: 1, pet: 'dog' })).toBe(400);
  expect(await change(dog, { version: 1, endDate: home.day(0) })).toBe(200);
  expect(await change(cat, { version: 1, pet: 'dog' })).toBe(200);
  expect(await change(dog, { version: 2, endDate: null })).toBe(400);
});

test('doses that differ by a decimal point are two', async () => {
  const path = `/children/children/${await portal.childId('Jonah')}/medications`;
  const add = async (dosage) =>
    (await field.post(path, { id: crypto.randomUUID(), medication: 'Sertraline', dosage })).status;
  expect([await add('25 mg'), await add('2.5 mg'), await add('25mg')]).toEqual([201, 201, 400]);
});
