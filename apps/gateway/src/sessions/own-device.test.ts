import { borrowPortal, DEMO_PASSWORD } from '@hearth/testing';

let portal;
beforeEach(async () => (portal = await borrowPortal()));
afterEach(() => portal.stop());

async function signIn(login, ownDevice = true) {
  const client = portal.visitor();
  const { body, headers } = await client.post('/session', {
    login,
    password: DEMO_PASSWORD,
    ownDevice,
  });
  return Object.assign(client, { session: body, setCookie: headers.get('set-cookie') });
}

const statusOf = async (client) => (await client.get('/session')).status;
const age = (by) =>
  portal.query(
    'UPDATE gateway.sessions SET created_at = now() - $1::interval, last_seen_at = now() - $1::interval',
    [by],
  );

test("a family's own phone stays signed in for 30 days, however it is used", async () => {
  const phone = await signIn('foster');
  expect(phone.setCookie).toContain('Max-Age=2592000');
  await age('29 days 23 hours');
  const [{ keptUntil }] = (await phone.read('/account/devices')).items;
  expect(Math.round((new Date(keptUntil) - Date.now()) / 60_000)).toBe(60);
  expect((await phone.read('/session/clock')).extendable).toBe(false);
  await portal.query(
    `UPDATE gateway.sessions SET created_at = now() - interval '30 days 1 minute'`,
  );
  expect(await statusOf(phone)).toBe(401);
});

test.each([
  ['field', true],
  ['foster', false],
])('%s, with the tick %s, keeps the hour', async (login, ownDevice) => {
  const client = await signIn(login, ownDevice);
  expect(client.setCookie).not.toMatch(/Max-Age|Expires/);
  expect((await client.read('/account/devices')).items).toMatchObject([{ keptUntil: null }]);
  await age('61 minutes');
  expect(await statusOf(client)).toBe(401);
});

test('it ends with a lock, also once that is lifted, and with a new password', async () => {
  const [phone, admin] = [await signIn('foster'), await portal.as('admin')];
  const { providerId, id } = phone.session;
  for (const action of ['lock', 'unlock'])
    await admin.post(`/providers/${providerId}/logins/${id}/${action}`);
  expect(await statusOf(phone)).toBe(401);

  const [again, computer] = [await signIn('foster'), await portal.as('foster')];
  await computer.post('/account/password', {
    currentPassword: DEMO_PASSWORD,
    password: 'lantern-path-7',
  });
  expect(await statusOf(again)).toBe(401);
});

test('staff end it when the phone is lost, and the password still works', async () => {
  const [phone, admin] = [await signIn('foster'), await portal.as('admin')];
  const logins = `/providers/${phone.session.providerId}/logins`;
  const login = async () =>
    (await admin.read(logins)).items.find(({ id }) => id === phone.session.id);
  expect((await login()).ownDevices).toBe(1);
  await admin.post(`${logins}/${phone.session.id}/two-step-reset`);
  expect(await statusOf(phone)).toBe(401);
  expect((await login()).ownDevices).toBe(0);
  expect(await statusOf(await signIn('foster'))).toBe(200);
});

test('a phone is marked later with the password, and can be unmarked', async () => {
  const phone = await signIn('foster', false);
  const mark = (body) => phone.put('/session/own-device', { ownDevice: true, ...body });
  await age('11 minutes');
  expect((await mark()).body.errors).toMatchObject([{ field: 'currentPassword' }]);
  expect((await phone.read('/session')).ownDevice).toBe(false);
  const { headers } = await mark({ currentPassword: DEMO_PASSWORD });
  expect(headers.get('set-cookie')).toContain('Max-Age=2592000');
  expect((await phone.read('/session')).ownDevice).toBe(true);

  expect((await mark({ ownDevice: false })).headers.get('set-cookie')).not.toContain('Max-Age');
  await age('61 minutes');
  expect(await statusOf(phone)).toBe(401);
});

test("a call that names its author is refused with anyone else's cookie", async () => {
  const [grace, samuel] = [await portal.as('foster'), await portal.asMember('Samuel Okafor')];
  const headers = { 'hearth-author': grace.session.id };
  const save = (who) => who.send('PUT', '/account/language', { language: 'es' }, headers);
  expect([(await save(samuel)).status, (await save(grace)).status]).toEqual([401, 204]);
  expect((await samuel.read('/session')).language).not.toBe('es');
});
