import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import {
  addPasskey,
  awaitAgreement,
  borrowPortal,
  DEMO_PASSWORD,
  PasskeyDevice,
} from '@hearth/testing';

const [GRACE, DANA] = ['grace.okafor@family.example', 'dana.whitfield@agency.example'];
const OWN = 'lantern-path-7';
const STALE = 'That took too long, or was already used. Please try again.';
const UNCHECKED = 'We could not check this passkey. Please try again.';
const proof = { currentPassword: DEMO_PASSWORD };

let portal, foster, admin, phone, grace;
beforeEach(async () => {
  portal = await borrowPortal();
  [foster, admin] = [await portal.as('foster'), await portal.as('admin')];
  phone = await addPasskey(foster);
  grace = `/providers/${foster.session.providerId}/logins/${foster.session.id}`;
});
afterEach(() => portal.stop());

const post = (path, body) => portal.visitor().post(path, body);
const ceremony = () => portal.visitor().read('/session/passkey/options');
const statusWith = async (device) => (await device.signIn(portal.visitor())).status;
const passkeysOf = async (client) => (await client.read('/account/passkeys')).items;

async function signedInWith(device) {
  const client = portal.visitor();
  expect((await device.signIn(client)).status).toBe(200);
  return client;
}

async function resetPassword(email) {
  await post('/password/forgot', { email });
  const token = (await portal.mail.linkTo(email, 'Reset')).split('/').at(-1);
  expect((await post('/password/reset', { token, password: OWN })).status).toBe(204);
}

describe('signing in', () => {
  test('takes no username, and is in the audit trail', async () => {
    const client = await signedInWith(phone);
    expect(await client.read('/session')).toMatchObject({
      username: 'foster',
      signedInWith: 'passkey',
    });
    expect(await passkeysOf(client)).toMatchObject([{ lastUsedAt: expect.any(String) }]);
    await portal.mail.awaited(GRACE, 'A passkey was added');
    const { items } = await admin.read('/audit');
    expect(items.slice(0, 2)).toMatchObject([
      { action: 'session.start', facts: [{ label: 'Method', value: 'Passkey' }] },
      { action: 'account.passkey-add' },
    ]);
  });

  test('works once for a challenge, also when it is sent twice at the same moment', async () => {
    const asked = await ceremony();
    const send = () => post('/session/passkey', { credential: phone.show(asked) });
    const both = await Promise.all([send(), send()]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await send()).body.detail).toBe(STALE);
  });

  test.each([
    [
      'for another site',
      UNCHECKED,
      async () => phone.show({ ...(await ceremony()), origin: 'https://elsewhere.example' }),
    ],
    [
      'of a device that stayed locked',
      UNCHECKED,
      async () => Object.assign(phone, { unlocked: false }).show(await ceremony()),
    ],
    [
      'by another key',
      UNCHECKED,
      async () => Object.assign(new PasskeyDevice(), { id: phone.id }).show(await ceremony()),
    ],
    [
      'to a made-up challenge',
      STALE,
      async () => {
        const { origin, options } = await ceremony();
        return phone.show({ origin, options: { ...options, challenge: 'bWFkZSB1cA' } });
      },
    ],
    [
      'that was meant for signing',
      STALE,
      async () =>
        phone.show(
          (await foster.post('/account/passkey-proof/options', { subjectId: randomUUID() })).body,
        ),
    ],
  ])('refuses an answer %s', async (_which, detail, answer) => {
    const { body, headers } = await post('/session/passkey', { credential: await answer() });
    expect(body).toMatchObject({ status: 400, detail });
    expect(headers.has('set-cookie')).toBe(false);
  });
});

describe('under My login', () => {
  test('adding takes the password, or a sign-in by passkey in the last ten minutes', async () => {
    await expect(addPasskey(foster, {})).rejects.toThrow('Enter your password');
    await expect(addPasskey(foster, { currentPassword: 'wrong' })).rejects.toThrow(
      'Invalid password',
    );
    const client = await signedInWith(phone);
    expect(await statusWith(await addPasskey(client, {}))).toBe(200);
    await portal.query(`UPDATE gateway.sessions SET created_at = now() - interval '11 minutes'`);
    await expect(addPasskey(client, {})).rejects.toThrow('Enter your password');
  });

  test('one that is sent twice is added once, and only to the login that asked', async () => {
    const credential = new PasskeyDevice().make(
      (await foster.post('/account/passkeys/options', proof)).body,
    );
    const add = async (client) => (await client.post('/account/passkeys', { credential })).status;
    expect([await add(admin), await add(foster), await add(foster)]).toEqual([400, 204, 204]);
    expect(await passkeysOf(foster)).toHaveLength(2);
  });

  test('only its owner renames or removes one, which signs out where it was added or used', async () => {
    const [lost, here] = [await signedInWith(phone), await signedInWith(phone)];
    const byPassword = await portal.visitor().signIn('foster', DEMO_PASSWORD);
    const path = `/account/passkeys/${(await passkeysOf(foster))[0].id}`;
    expect((await admin.put(path, { name: 'Mine' })).status).toBe(404);
    await admin.send('DELETE', path);
    await foster.put(path, { name: ' Old phone ' });
    expect(await passkeysOf(foster)).toMatchObject([{ name: 'Old phone' }]);

    for (let time = 0; time < 2; time++) expect((await here.send('DELETE', path)).status).toBe(204);
    const statuses = [lost, foster, here, byPassword].map(
      async (one) => (await one.get('/session')).status,
    );
    expect(await Promise.all(statuses)).toEqual([401, 401, 200, 200]);
    expect((await phone.signIn(portal.visitor())).body.detail).toMatch(/no longer works/);
  });

  test('a login has at most twenty', async () => {
    const client = await signedInWith(phone);
    for (let count = 1; count < 20; count++) await addPasskey(client, {});
    await expect(addPasskey(client, {})).rejects.toThrow('can have 20 passkeys');
  });
});

describe('a passkey', () => {
  test('waits while its login is locked, and outlasts a change of password', async () => {
    await foster.post('/account/password', { ...proof, password: OWN });
    await admin.post(`${grace}/lock`);
    expect((await phone.signIn(portal.visitor())).body.detail).toMatch(/locked/);
    await admin.post(`${grace}/unlock`);
    expect(await statusWith(phone)).toBe(200);
  });

  test.each([
    ['a reset link', () => resetPassword(GRACE)],
    ['a temporary password', () => admin.post(`${grace}/temporary-password`)],
    ['a lost phone', () => admin.post(`${grace}/two-step-reset`)],
  ])('ends with %s, and its owner is told', async (_cause, act) => {
    const client = await signedInWith(phone);
    await act();
    expect([await statusWith(phone), (await client.get('/session')).status]).toEqual([401, 401]);
    await portal.mail.awaited(GRACE, 'Your passkeys were removed');
  });

  test('does not come back with a home that is reopened', async () => {
    for (const endDate of [addDays(dateIn('America/Chicago'), -1), null]) {
      await admin.patch(foster.home, { version: (await admin.read(foster.home)).version, endDate });
      expect(await statusWith(phone)).toBe(401);
    }
    expect((await admin.post(`${grace}/link`)).status).toBe(204);
    expect(await statusWith(phone)).toBe(401);
  });

  test('ends with reset-admin', async () => {
    const key = await addPasskey(admin);
    await portal.hearth('reset-admin', 'admin');
    expect(await statusWith(key)).toBe(401);
  });
});

describe('where staff must take a second step', () => {
  const signIn = () => portal.visitor().signIn('field', DEMO_PASSWORD);
  beforeEach(() => portal.query('UPDATE shared.agency_settings SET staff_two_step = true'));

  test('a passkey is one, and the password alone then lets nobody in', async () => {
    const [field, other] = [await signIn(), await signIn()];
    expect((await field.get('/work-queue')).status).toBe(403);
    const key = await addPasskey(field);
    expect((await field.get('/work-queue')).status).toBe(200);
    expect((await other.get('/session')).status).toBe(401);
    await expect(signIn()).rejects.toThrow('Log in with your passkey');
    expect((await signedInWith(key)).session.pending).toBeNull();
  });

  test('neither its owner nor a reset link takes the last one away', async () => {
    const field = await signIn();
    const key = await addPasskey(field);
    const [{ id }] = await passkeysOf(field);
    expect((await field.send('DELETE', `/account/passkeys/${id}`)).status).toBe(409);
    await resetPassword(DANA);
    expect((await post('/session', { login: 'field', password: OWN })).status).toBe(403);
    expect(await statusWith(key)).toBe(200);
  });
});

describe('in place of the password', () => {
  const ask = async (client, subjectId) =>
    (await client.post('/account/passkey-proof/options', { subjectId })).body;
  const prove = (subjectId, credential) =>
    foster.post('/account/passkey-proof', { subjectId, credential });

  test("is good once, for one agreement, and must be the signer's own", async () => {
    const [id, otherId] = [randomUUID(), randomUUID()];
    const credential = phone.show(await ask(foster, id));
    expect((await prove(otherId, credential)).body.detail).toBe(STALE);
    expect((await prove(id, credential)).status).toBe(200);
    expect((await prove(id, credential)).body.detail).toBe(STALE);
    const spouse = await addPasskey(await portal.asMember('Samuel Okafor'));
    expect((await prove(id, spouse.show(await ask(foster, id)))).body.detail).toBe(
      'This is not a passkey of your login.',
    );
  });

  test('the record tells how the signer signed in apart from how they confirmed', async () => {
    const { id, path, textSha256 } = await awaitAgreement(await signedInWith(phone), 'Sofía');
    const { body } = await prove(id, phone.show(await ask(foster, id)));
    const { memberId } = foster.session;
    await foster.post(`${path}/rejection`, {
      ...body,
      id: randomUUID(),
      memberId,
      textSha256,
      comment: 'The rate',
    });
    const steps = await portal.query(
      `SELECT identified FROM agreements.steps WHERE agreement_id = $1 AND kind <> 'issue' ORDER BY number`,
      [id],
    );
    expect(steps.map(({ identified }) => identified)).toEqual([
      'Signed in as "foster" with a passkey.',
      expect.stringMatching(
        /^Signed in as "foster" with a password\. Confirmed this step with a passkey/,
      ),
    ]);
  });
});
