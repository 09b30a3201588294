import { randomUUID } from 'node:crypto';
import { awaitAgreement, borrowPortal } from '@hearth/testing';

const PATH = '/children/emergency-placements';
let portal, field, kinship;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, kinship] = await Promise.all(['field', 'kinship'].map(portal.as));
});
afterEach(() => portal.stop());

const arrival = (name, more) => ({
  placementId: randomUUID(),
  childId: randomUUID(),
  details: { name, birthDate: '2020-02-02', state: 'KS', county: 'Riley', ...more },
});
const baers = () =>
  portal.query(`SELECT name, county FROM children.children WHERE name LIKE '% Baer' ORDER BY name`);

test('siblings are placed together, at the rate, once however often it is sent', async () => {
  const { providerId } = kinship.session;
  const body = { providerId, rate: 2250, children: [arrival('Nico Baer'), arrival('Pia Baer')] };
  expect((await field.post(PATH, body)).body).toEqual({ placedWith: null });
  expect((await field.post(PATH, body)).body).toEqual({ placedWith: 'Nguyễn, Linh' });
  expect(await baers()).toEqual(
    ['Nico Baer', 'Pia Baer'].map((name) => ({ name, county: 'Riley' })),
  );
  const cases = await portal.query(
    `SELECT DISTINCT case_number FROM children.children WHERE name LIKE '% Baer'`,
  );
  expect(cases).toEqual([{ case_number: expect.stringMatching(/^NEW-/) }]);
  for (const name of ['Nico', 'Pia']) expect((await awaitAgreement(kinship, name)).rate).toBe(2250);
});

test('a dry run needs no home, saves nothing, and names the child that would be refused', async () => {
  const tried = async (...children) =>
    (await field.post(PATH, { providerId: randomUUID(), dryRun: true, children })).body.errors?.[0]
      .field;
  const first = arrival('Nico Baer');
  expect(await tried(first)).toBeUndefined();
  expect(await tried(first, arrival('Pia Baer', { number: 'C-2001' }))).toBe('children.1.number');
  expect(await tried(first, arrival('nico baer'))).toBe('children.1.name');
  expect(await tried({ placementId: randomUUID(), childId: await portal.childId('Mateo') })).toBe(
    'children.0.name',
  );
  expect(await baers()).toEqual([]);
});

test('a home is found by email or phone, and a child by client ID or by name and date of birth', async () => {
  const [{ phone }] = await portal.query(
    'SELECT phone FROM provider_records.providers WHERE id = $1',
    [kinship.session.providerId],
  );
  const { birthDate } = await field.read(`/children/children/${await portal.childId('Lucía')}`);
  const found = async (more) =>
    (await field.post(`${PATH}/on-record`, { children: [], ...more })).body;

  for (const by of [{ email: 'Linh.Nguyen@family.example' }, { phone: phone.replace(/\D/g, '') }])
    expect((await found(by)).homes).toMatchObject([{ name: 'Nguyễn, Linh' }]);
  expect((await found({ phone: '785 555 0999' })).homes).toEqual([]);
  const { children } = await found({
    children: [
      { name: 'rivera, lucia maria', birthDate },
      { name: 'Someone Else', birthDate: '2020-01-01', number: 'c-2005' },
      { name: 'Lupe Rivera', birthDate },
      { name: 'Lucía Rivera', birthDate: '2020-01-01' },
    ],
  });
  expect(children.map((alike) => alike.map(({ number }) => number))).toEqual([
    ['C-2005'],
    ['C-2005'],
    [],
    [],
  ]);
});
