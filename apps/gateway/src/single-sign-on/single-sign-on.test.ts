import { randomUUID } from 'node:crypto';
import {
  addPasskey,
  DEMO_PASSWORD,
  hearth,
  sourceOf,
  startPortalWithProvider,
} from '@hearth/testing';

const OWN = 'lantern-path-7';
let portal, provider, admin;
beforeAll(async () => {
  portal = await startPortalWithProvider();
  ({ provider } = portal);
  admin = await portal.as('admin');
});
afterAll(() => portal.stop());

const post = (path, body) => portal.visitor().post(path, body);
const loginOf = ({ id }) => admin.read(`/staff-users/${id}`);

/** A new account at the provider. */
function account(claims) {
  const subject = randomUUID();
  provider.accounts[subject] = claims;
  return subject;
}

/** A staff user who has been invited, and the `subject` of their account at the provider. */
async function invite(roles = ['FCHFieldStaff']) {
  const id = randomUUID();
  const user = { id, name: 'Noor Made-Up', username: id, email: `${id}@agency.example`, roles };
  expect((await admin.post('/staff-users', user)).status).toBe(201);
  return { ...user, subject: account({ email: user.email, email_verified: true }) };
}

/** As far as the provider's answer. `changes` are made to the request on its way there. */
async function begin(subject, changes = {}) {
  const client = portal.visitor();
  const url = new URL((await client.post('/session/sso/start', { next: '/workqueue' })).body.url);
  for (const [name, value] of Object.entries(changes)) url.searchParams.set(name, value);
  return { client, search: await provider.visit(url.href, subject) };
}

async function attempt(subject, changes) {
  const { client, search } = await begin(subject, changes);
  return { client, ...(await client.post('/session/sso', { search })) };
}

async function signIn(subject) {
  const { client, body } = await attempt(subject);
  expect(body).toEqual({ next: '/workqueue' });
  return Object.assign(client, { session: await client.read('/session') });
}

async function expectRefusal({ client, body }, status, words) {
  expect(body).toMatchObject({ status, detail: expect.stringContaining(words) });
  expect((await client.get('/session')).status).toBe(401);
}

test('an invited person is matched by address once, and by subject from then on', async () => {
  const noor = await invite();
  const token = (await portal.mail.linkTo(noor.email, 'invitation')).split('/').at(-1);
  expect((await loginOf(noor)).status).toBe('invited');
  provider.accounts[noor.subject].email = noor.email.toUpperCase();
  expect((await signIn(noor.subject)).session).toMatchObject({ id: noor.id, signedInWith: 'sso' });
  expect(await loginOf(noor)).toMatchObject({ status: 'active', ssoEmail: noor.email });
  expect((await post('/password/link', { token })).status).toBe(410);

  provider.accounts[noor.subject] = { email: admin.session.email, email_verified: true };
  expect((await signIn(noor.subject)).session.id).toBe(noor.id);
  const successor = account({ email: noor.email, email_verified: true });
  await expectRefusal(await attempt(successor), 403, 'linked to another work account');
});

test.each([{}, { email_verified: false }, { xms_edov: false }])(
  'an address with %j is not verified',
  async (claims) => {
    const noor = await invite();
    await expectRefusal(
      await attempt(account({ email: noor.email, ...claims })),
      403,
      'no verified email address',
    );
    expect((await loginOf(noor)).ssoEmail).toBeNull();
  },
);

test("Entra's word for an address counts, and Google's only for one that it hosts", async () => {
  const { verifiedAddress } = await sourceOf(import.meta.dirname, 'verified-address.ts');
  const email = 'noor@agency.example';
  const google = { iss: 'https://accounts.google.com', email, email_verified: true };
  expect(
    [
      { iss: 'https://login.microsoftonline.com/made-up/v2.0', email, xms_edov: true },
      { ...google, hd: 'agency.example' },
      { ...google, email: 'made.up@gmail.com' },
      google,
    ].map(verifiedAddress),
  ).toEqual([email, email, 'made.up@gmail.com', undefined]);
});

test.each(['stranger@agency.example', 'grace.okafor@family.example'])(
  '%s is no staff user, and does not become one',
  async (email) => {
    await expectRefusal(
      await attempt(account({ email, email_verified: true })),
      403,
      `No staff login has the address ${email}`,
    );
  },
);

test.each([
  [{ state: 'another' }, 'did not begin here'],
  [{ nonce: 'another' }, 'did not confirm'],
  [{ code_challenge: 'a'.repeat(43) }, 'did not confirm'],
])('an answer to %j is refused', async (changes, words) => {
  await expectRefusal(await attempt((await invite()).subject, changes), 400, words);
});

test('an answer works once, only in the browser that asked, and not if it is a no', async () => {
  const { client, search } = await begin((await invite()).subject);
  const copy = Object.assign(portal.visitor(), { cookie: client.cookie });
  expect((await post('/session/sso', { search })).body.detail).toMatch(/did not begin here/);
  expect((await client.post('/session/sso', { search })).status).toBe(200);
  expect((await copy.post('/session/sso', { search })).status).toBe(400);
  await expectRefusal(await attempt(''), 400, 'did not confirm');
});

test.each(['//elsewhere.example', 'https://elsewhere.example', '/\\elsewhere.example'])(
  'it does not lead on to %s',
  async (next) => {
    expect((await post('/session/sso/start', { next })).status).toBe(400);
  },
);

test('a locked login is neither let in nor linked', async () => {
  const noor = await invite();
  await admin.post(`/staff-users/${noor.id}/lock`);
  await expectRefusal(await attempt(noor.subject), 403, 'locked');
  expect((await loginOf(noor)).ssoEmail).toBeNull();
});

test('a temporary password gives way to it', async () => {
  const noor = await invite();
  const { password } = (await admin.post(`/staff-users/${noor.id}/temporary-password`)).body;
  expect((await signIn(noor.subject)).session.pending).toBeNull();
  expect((await post('/session', { login: noor.username, password })).status).toBe(401);
});

test('an Admin undoes a wrong link, and with it all that the wrong person set up', async () => {
  const { subject, id, ...noor } = await invite();
  const wrong = await signIn(subject);
  const key = await addPasskey(wrong, {});
  expect((await wrong.post('/account/password', { password: OWN })).status).toBe(204);

  const email = 'the.right.noor@agency.example';
  await admin.put(`/staff-users/${id}`, { ...noor, email, version: 1 });
  for (let time = 0; time < 2; time++)
    expect((await admin.post(`/staff-users/${id}/sso-unlink`)).status).toBe(204);
  const tries = [
    wrong.get('/session'),
    key.signIn(portal.visitor()),
    post('/session', { login: id, password: OWN }),
    attempt(subject),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([401, 401, 401, 403]);
  expect((await signIn(account({ email, xms_edov: true }))).session.id).toBe(id);
});

test('someone with no password confirms a change by signing in again', async () => {
  const { subject } = await invite();
  const change = (client) => client.post('/account/email', { email: 'later@agency.example' });
  const noor = await signIn(subject);
  await portal.query(`UPDATE gateway.sessions SET created_at = now() - interval '11 minutes'`);
  expect(await noor.read('/account')).toMatchObject({ password: 'unset', justSignedIn: false });
  expect((await change(noor)).body.detail).toBe('Log in again to make this change.');
  expect((await change(await signIn(subject))).status).toBe(204);
});

describe('where staff must take a second step', () => {
  const demand = (on) =>
    portal.query('UPDATE shared.agency_settings SET staff_two_step = $1', [on]);
  afterEach(() => demand(false));

  test('a work account is one, and the password alone then lets nobody in', async () => {
    const { subject, username } = await invite();
    await demand(true);
    const noor = await signIn(subject);
    expect(noor.session.pending).toBeNull();
    await noor.post('/account/password', { password: OWN });
    await expect(portal.visitor().signIn(username, OWN)).rejects.toThrow(
      'Log in with your work account',
    );
  });
});

describe('turning staff passwords off', () => {
  let boss, byPassword, field;
  const turn = async (client, staffPasswordsOff) =>
    client.put('/settings', { ...(await client.read('/settings')), staffPasswordsOff });
  beforeAll(async () => {
    boss = await invite(['Admin']);
    [byPassword, field] = [admin, await portal.as('field')];
    admin = await signIn(boss.subject);
  });

  test('takes an Admin who has signed in without one', async () => {
    expect((await turn(byPassword, true)).body.errors).toMatchObject([
      { field: 'staffPasswordsOff' },
    ]);
    expect((await byPassword.read('/settings')).staffPasswordsOff).toBe(false);
  });

  describe('once done', () => {
    let token;
    beforeAll(async () => {
      await post('/password/forgot', { email: field.session.email });
      token = (await portal.mail.linkTo(field.session.email, 'Reset')).split('/').at(-1);
      expect((await turn(admin, true)).status).toBe(204);
    });

    test("ends staff's passwords, their sessions and their links, and no family's", async () => {
      expect((await field.get('/session')).status).toBe(401);
      await expect(portal.visitor().signIn('field', DEMO_PASSWORD)).rejects.toThrow('turned off');
      expect((await post('/password/reset', { token, password: OWN })).status).toBe(410);
      expect((await admin.post('/account/password', { password: OWN })).status).toBe(409);
      expect((await admin.post(`/staff-users/${field.session.id}/temporary-password`)).status).toBe(
        409,
      );
      expect((await portal.as('foster')).session.username).toBe('foster');
    });

    test('an auditor, who has no work account, keeps the password', async () => {
      expect((await post('/session', { login: 'auditor', password: DEMO_PASSWORD })).status).toBe(
        200,
      );
    });

    test('an invitation tells of the work account', async () => {
      const noor = await invite();
      expect(await portal.mail.linkTo(noor.email, 'How to log in')).toBe('/');
      expect((await loginOf(noor)).status).toBe('invited');
    });

    test('an Admin who has only a password does not count as the last one', async () => {
      expect((await admin.post(`/staff-users/${boss.id}/lock`)).status).toBe(422);
      expect((await admin.post(`/staff-users/${boss.id}/sso-unlink`)).status).toBe(409);
    });

    test('reset-admin lets that Admin in by password for a day, who can turn them on again', async () => {
      const { stdout } = await portal.hearth('reset-admin', boss.username);
      await post('/password/reset', {
        token: /reset-password\/(\S+)/.exec(stdout)[1],
        password: OWN,
      });
      const rescued = await portal.visitor().signIn(boss.username, OWN);
      await portal.query(`UPDATE gateway.users SET rescued_at = rescued_at - interval '25 hours'`);
      await expect(portal.visitor().signIn(boss.username, OWN)).rejects.toThrow('turned off');
      expect((await turn(rescued, false)).status).toBe(204);
      expect((await post('/session', { login: 'field', password: DEMO_PASSWORD })).status).toBe(
        200,
      );
    });
  });
});

test.each([
  [{ OIDC_ISSUER: 'https://work.example' }, 'also set OIDC_CLIENT_ID, OIDC_CLIENT_SECRET'],
  [{ OIDC_ISSUER: 'http://work.example' }, 'must start with https'],
  [{ OIDC_ISSUER: 'https://work.example/common/v2.0' }, "the agency's own tenant"],
])('the settings %j are refused', async (settings, words) => {
  expect(await hearth(['migrate'], settings)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(words),
  });
});
