import { randomUUID } from 'node:crypto';
import { homeSections } from '@hearth/provider-records-contract';
import { borrowPortal, exampleOf } from '@hearth/testing';

const examples = {
  addresses: { type: 'Mailing', street: '5 Elm St', beginDate: '2024-03-18' },
  household: { name: 'Noor Haddad', type: 'Other Adult' },
  pets: { pet: 'Rabbit', quantity: 1 },
  licenses: { type: 'Relative home', status: 'Pending', number: '007' },
  'license-gaps': { status: 'Closed', beginDate: '2024-03-18', endDate: '2024-03-20' },
  'earlier-counties': { county: 'Reno', state: 'KS', endDate: '2024-03-18' },
  'license-exceptions': { date: '2024-03-18', reason: 'Siblings' },
  training: { name: 'Car seats', date: '2024-03-18', units: 1.25 },
  documents: { type: 'Letter', uploadDate: '2024-03-18' },
  conditions: { group: 'Behaviors', condition: 'Stealing', checked: true },
  'levels-of-care': { level: 'Emergency', checked: true },
  preferences: { youngestAge: 0, oldestAge: 4 },
  schools: { name: 'Elm School' },
  workers: { name: 'Sam Ortiz', beginDate: '2024-03-18' },
  offices: { name: 'Salina office', beginDate: '2024-03-18' },
};

let portal, field, foster, home;
beforeAll(async () => {
  portal = await borrowPortal();
  [field, foster] = [await portal.as('field'), await portal.as('foster')];
  home = foster.home;
});
afterAll(() => portal.stop());

const add = (section, values) =>
  field.post(`${home}/${section}`, { id: randomUUID(), ...examples[section], ...values });

test.each(homeSections.map(({ name, fields }) => [name, fields]))(
  'staff add and end a row of %s, and it stays on record',
  async (section, fields) => {
    examples[section] ??= await exampleOf(fields, { lookups: await field.read('/lookups') });
    const { status, body: row } = await add(section);
    expect([status, row]).toMatchObject([201, { ...examples[section], version: 1, ended: false }]);
    await field.patch(`${home}/${section}/${row.id}`, {
      version: 1,
      ...('voidReason' in fields ? { voidReason: 'Twice' } : { endDate: '2025-01-01' }),
    });
    expect(await foster.read(`${home}/${section}/${row.id}`)).toMatchObject({
      ...examples[section],
      version: 2,
      ended: true,
    });
  },
);

test('a row sent twice is made once', async () => {
  const id = randomUUID();
  const answers = await Promise.all([
    add('pets', { id, pet: 'Newt' }),
    add('pets', { id, pet: 'Newt' }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([201, 201]);
  expect(
    (await foster.read(`${home}/pets`)).items.filter(({ pet }) => pet === 'Newt'),
  ).toHaveLength(1);
});

test('of two edits to one version, one is saved and the other overwrites nothing', async () => {
  const path = `${home}/schools/${(await add('schools')).body.id}`;
  const answers = await Promise.all(
    ['Hays', 'Pratt'].map((city) => field.patch(path, { version: 1, city })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await field.read(path)).toEqual(answers.find(({ status }) => status === 200).body);
});

test('a change is audited with who made it and for which home, and shows in the account activity', async () => {
  const { id } = (await add('offices')).body;
  await field.patch(`${home}/offices/${id}`, { version: 1, city: 'Salina' });
  const sql = `SELECT actor_id, provider_id, details FROM shared.audit WHERE subject_id = $1 AND action = 'record.update'`;
  expect(await portal.query(sql, [id])).toEqual([
    {
      actor_id: field.session.id,
      provider_id: foster.session.providerId,
      details: { city: { from: null, to: 'Salina' } },
    },
  ]);
  expect((await foster.read(`${home}/activity`)).items[0].section).toBe('offices');
});

test('values are stored in one spelling, however they were typed', async () => {
  const { body } = await add('addresses', {
    street: '  5 Elm St ',
    phone: '316.555.0199',
    zip: '672031234',
  });
  expect(body).toMatchObject({ street: '5 Elm St', phone: '(316) 555-0199', zip: '67203-1234' });
  expect((await add('documents', { type: 'HOME STUDY' })).body.type).toBe('Home study');
});

test('what a paste brings along unseen is cleaned away', async () => {
  const pasted = {
    street: '\uFEFF7 O\0ak\u00A0St\u200B',
    phone: '\u202A(316) 555\u20110199\u202C',
    zip: '\u200E67203',
  };
  expect((await add('addresses', pasted)).body).toMatchObject({
    street: '7 Oak St',
    phone: '(316) 555-0199',
    zip: '67203',
  });
});

test.each([
  ['addresses', { street: ' ' }, 'street'],
  ['addresses', { street: '\u200B\0' }, 'street'],
  ['addresses', { beginDate: '2024-02-30' }, 'beginDate'],
  ['addresses', { beginDate: '2024-03-02', endDate: '2024-03-01' }, 'endDate'],
  ['addresses', { providerId: randomUUID() }, 'providerId'],
  ['household', { birthDate: '2199-01-01' }, 'birthDate'],
  ['preferences', { youngestAge: 9 }, 'oldestAge'],
  ['training', { units: 1.234 }, 'units'],
  ['training', { memberId: randomUUID() }, 'memberId'],
  ['documents', { type: 'Postcard' }, 'type'],
])('%s with %j is refused, naming %s', async (section, values, name) => {
  const { headers, body } = await add(section, values);
  expect(headers.get('content-type')).toContain('application/problem+json');
  expect(body).toMatchObject({ status: 400, errors: [{ field: name }] });
});

test('lists are filtered, sorted and paged', async () => {
  const page = await foster.read(
    `${home}/household?type=Foster Parent&type=Child&sort=birthDate&order=desc&pageSize=2&page=2`,
  );
  expect(page).toMatchObject({ total: 3, items: [{ name: 'Samuel Okafor' }] });
});

describe('homes', () => {
  const create = (values) =>
    field.post('/provider-records/providers', {
      id: randomUUID(),
      name: "O'Neil, Renée",
      type: 'Kinship Home',
      state: 'NE',
      ...values,
    });
  const find = async (query) =>
    (await field.read(`/provider-records/providers?${query}`)).items.map(({ number }) => number);

  test('a new home keeps only the last four digits of its tax number', async () => {
    expect((await create({ number: '0042', taxNumber: '900-55-6789' })).body.taxNumber).toBe(
      '6789',
    );
    expect(JSON.stringify(await portal.query('SELECT * FROM shared.audit'))).not.toContain(
      '900-55',
    );
  });

  test('a number that differs only in its leading zeros is taken', async () => {
    expect((await create({ number: '42' })).body.errors).toMatchObject([
      { field: 'number', message: 'Another home already has this' },
    ]);
  });

  test.each([
    ['search=renee oneil', ['0042']],
    ['search=O‘Neil,Renée', ['0042']],
    ['search=(oʼneil)', ['0042']],
    ['search=Grace–Samuel', ['900101']],
    ['search=D`Angelo', ['900104']],
    ['search=NGUYEN', ['900102']],
    ['search=900103', ['900103']],
    ['search=%25', []],
    ['type=Respite Home', ['900104']],
    ['scope=mine', ['900103', '900102', '900101']],
  ])('%s finds %j', async (query, numbers) => expect(await find(query)).toEqual(numbers));
});
