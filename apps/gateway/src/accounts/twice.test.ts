import { randomUUID } from 'node:crypto';
import { borrowPortal, DEMO_PASSWORD } from '@hearth/testing';
import { TOTP } from 'otpauth';

const OWN = 'lantern-path-7';
const ADDRESS = 'grace.okafor@family.example';
const proof = { currentPassword: DEMO_PASSWORD };

let portal, admin, foster, grace;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  grace = `/providers/${foster.session.providerId}/logins/${foster.session.id}`;
});
afterEach(() => portal.stop());

/** Makes a call twice at once and then again, and gives the one answer that all three must have. */
async function thrice(who, path, body, method = 'POST') {
  const send = () => who.send(method, path, body);
  const answers = [...(await Promise.all([send(), send()])), await send()].map(
    ({ status, body }) => ({ status, body }),
  );
  expect(answers[0].status).toBeLessThan(300);
  expect(answers).toEqual(Array(3).fill(answers[0]));
  return answers[0].body;
}

const audited = async (action) =>
  (await portal.query('SELECT FROM shared.audit WHERE action = $1', [action])).length;
const tokenIn = async (subject, to = ADDRESS) =>
  (await portal.mail.linkTo(to, subject)).split('/').at(-1);

async function turnOnTwoStep() {
  const { secret } = await thrice(foster, '/account/two-step/secret', {
    ...proof,
    id: randomUUID(),
  });
  return thrice(foster, '/account/two-step/on', {
    code: new TOTP({ secret }).generate(),
    id: randomUUID(),
  });
}

test('one temporary password is issued, and it works', async () => {
  const { password } = await thrice(admin, `${grace}/temporary-password`, { id: randomUUID() });
  expect((await foster.signIn('foster', password)).session.pending).toBe('password');
  expect(await audited('user.temporary-password')).toBe(1);
  expect(
    (await admin.post(`${grace}/temporary-password`, { id: randomUUID() })).body.password,
  ).not.toBe(password);
});

test('one set of recovery codes is made, and only the newest set works', async () => {
  const first = await turnOnTwoStep();
  const { codes } = await thrice(foster, '/account/two-step/recovery-codes', {
    ...proof,
    id: randomUUID(),
  });
  expect(new Set([...first.codes, ...codes]).size).toBe(20);
  expect(await audited('account.recovery-codes')).toBe(1);
  const signIn = async (code) =>
    (await portal.visitor().post('/session', { login: 'foster', password: DEMO_PASSWORD, code }))
      .status;
  expect([await signIn(first.codes[0]), await signIn(codes[0])]).toEqual([401, 200]);
});

test('one link is mailed, saving by it succeeds each time, and then it is of no use to anyone else', async () => {
  await thrice(admin, `${grace}/link`, { id: randomUUID() });
  expect(await audited('user.reset-link')).toBe(1);
  const call = { token: await tokenIn('Reset'), password: OWN, id: randomUUID() };
  await thrice(portal.visitor(), '/password/reset', call);
  expect(await audited('account.reset')).toBe(1);
  for (const other of [{ id: randomUUID() }, { password: 'another-one-8' }]) {
    const { body } = await portal.visitor().post('/password/reset', { ...call, ...other });
    expect(body).toMatchObject({ status: 410, detail: expect.stringContaining('already saved') });
  }
  await foster.signIn('foster', OWN);
});

test('a change of password, address or username is no conflict with itself', async () => {
  await thrice(foster, '/account/password', { ...proof, password: OWN });
  await foster.post('/account/email', { currentPassword: OWN, email: 'new@family.example' });
  await thrice(foster, '/email/confirm', {
    token: await tokenIn('Confirm', 'new@family.example'),
    id: randomUUID(),
  });
  await thrice(admin, grace, { version: 2, username: 'grace', email: 'new@family.example' }, 'PUT');
  for (const action of ['account.password', 'account.email', 'user.update'])
    expect(await audited(action)).toBe(1);
});

test('turning off two-step sign-in ends the sessions, and keeps a reset link just sent', async () => {
  await turnOnTwoStep();
  await admin.post(`${grace}/link`);
  await thrice(admin, `${grace}/two-step-reset`);
  expect((await foster.get('/session')).status).toBe(401);
  expect(
    (await foster.post('/password/reset', { token: await tokenIn('Reset'), password: OWN })).status,
  ).toBe(204);
});
