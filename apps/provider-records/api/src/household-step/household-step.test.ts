import { randomUUID } from 'node:crypto';
import { applicant, borrowPortal, checklistOf, day } from '@hearth/testing';

let portal, field, rosa, home, list;
beforeEach(async () => {
  portal = await borrowPortal();
  field = await portal.as('field');
  home = await applicant(field);
  ({ list } = home);
  rosa = await portal.asMember('Rosa Vega');
});
afterEach(() => portal.stop());

const read = (who = rosa) => who.read(`${home.path}/checklist/household`);
const save = (part, row, who = rosa) =>
  who.post(`${home.path}/checklist/household/${part}`, { id: randomUUID(), ...row });
const remove = (part, { id }) =>
  rosa.post(`${home.path}/checklist/household/${part}/${id}/removal`);
const member = async (name) => (await read()).members.find((one) => one.name === name);
const UNCLE = { name: 'Uncle', type: 'Other Adult' };
const ADDRESS = { street: '1 Elm St', city: 'Wichita', state: 'KS', zip: '67203' };

async function change(name, changes) {
  const { mayChange: _, ...row } = await member(name);
  return (await save('members', { ...row, ...changes })).status;
}

test('what a caregiver adds, corrects and removes shows on the list at once, and is audited', async () => {
  const uncle = { id: randomUUID(), ...UNCLE };
  await Promise.all([save('members', uncle), save('members', uncle)]);
  await save('pets', { pet: 'Biscuit', quantity: 1 });
  await save('vehicles', { name: 'Van' });
  await save('addresses', ADDRESS);
  expect(await change('Uncle', { name: 'Uncle Teo' })).toBe(204);
  expect(await list.names(rosa)).toEqual(
    expect.arrayContaining(['TB test: Uncle Teo', 'Rabies record: Biscuit', 'Car insurance: Van']),
  );
  expect((await home.profile()).serviceAddress).toEqual(ADDRESS);
  expect((await save('addresses', { ...ADDRESS, street: '2 Oak St' })).status).toBe(409);
  expect((await save('members', { ...uncle, name: 'Stale' })).status).toBe(409);

  expect([
    (await remove('members', uncle)).status,
    (await remove('members', uncle)).status,
  ]).toEqual([204, 204]);
  expect((await list.names(rosa)).join()).not.toContain('Uncle');
  const trail = await portal.query(
    `SELECT FROM shared.audit WHERE actor_id = $1 AND action LIKE 'record.%'`,
    [rosa.session.id],
  );
  expect(trail).toHaveLength(6);
});

test('caregivers, addresses for mail and whatever has a check or a submission stay with staff', async () => {
  await save('members', UNCLE);
  await save('members', { name: 'Teo', type: 'Child', birthDate: day(-900) });
  expect([
    (await save('members', { name: 'Pat', type: 'Foster Parent' })).body.errors[0].field,
    (await save('members', { name: 'Pat', type: 'Child', email: 'pat@example.org' })).status,
    await change('Rosa Vega', { type: 'Other Adult' }),
    (await remove('members', home.member)).status,
    await change('Rosa Vega', { birthDate: '1970-01-01' }),
    await change('Rosa Vega', { birthDate: '1971-01-01' }),
  ]).toEqual(['type', 400, 409, 409, 204, 204]);

  await list.record(field, 'Fingerprint check: Uncle', { outcome: 'Not passed' });
  const { id } = await list.upload(rosa, 'TB test: Teo');
  const { mayChange: _, ...uncle } = await member('Uncle');
  expect((await save('members', { ...uncle, birthDate: day(-9) })).body.errors).toMatchObject([
    { field: 'birthDate' },
  ]);
  expect([
    await change('Uncle', { type: 'Child' }),
    (await remove('members', uncle)).status,
    await change('Uncle', { birthDate: '1980-01-01' }),
    await change('Uncle', { birthDate: '1981-01-01' }),
    await change('Teo', { name: 'Theo' }),
  ]).toEqual([409, 409, 204, 409, 409]);
  await rosa.post(`${home.path}/checklist/submissions/${id}/withdrawal`);
  expect(await change('Teo', { name: 'Theo' })).toBe(204);

  const other = await portal.asMember('Uncle');
  expect([
    (await read(other)).open,
    (await save('vehicles', { name: 'Van' }, other)).status,
  ]).toEqual([false, 409]);
});

test('it shuts on hold and before a recommendation, which it never gives away', async () => {
  const tried = async () => [(await read()).open, (await save('vehicles', { name: 'Van' })).status];
  await list.move(field, 'on-hold');
  expect(await tried()).toEqual([false, 409]);
  await list.move(field, 'open');
  await list.complete(field);
  expect(await tried()).toEqual([false, 409]);
  await list.recommend(field);
  expect(await tried()).toEqual([false, 409]);

  await home.add('household', UNCLE);
  expect(await tried()).toEqual([true, 204]);
  expect((await list.read(field)).applications[0].status).toBe('open');
});

test('a licensed home asks through requests, even while it applies', async () => {
  const foster = await portal.as('foster');
  const own = checklistOf(foster.session.providerId);
  const isOpen = async () => (await foster.read(`${foster.home}/checklist/household`)).open;
  expect(await isOpen()).toBe(false);
  await own.move(field, 'closed');
  await own.open(field);
  expect(await isOpen()).toBe(false);
  await portal.query(`UPDATE provider_records.licenses SET status = 'Expired'`);
  expect(await isOpen()).toBe(true);
  await own.move(field, 'closed');
  expect((await own.open(field, 'renewal')).status).toBe(204);
  expect(await isOpen()).toBe(false);
});
