import { randomUUID } from 'node:crypto';
import { borrowPortal, DEMO_PASSWORD, eventually } from '@hearth/testing';

const OWN = 'lantern-path-7';
const email = 'grace.okafor@family.example';

let portal, admin, foster;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
});
afterEach(() => portal.stop());

const tokenIn = async (subject) => (await portal.mail.linkTo(email, subject)).split('/').at(-1);
const signIn = (login, password) => portal.visitor().post('/session', { login, password });

async function inviteSamuel() {
  const logins = `/providers/${foster.session.providerId}/logins`;
  const [{ id: memberId }] = (await admin.read(logins)).withoutLogin;
  await admin.post(logins, { id: randomUUID(), memberId, username: 'sam', email });
  await portal
    .visitor()
    .post('/password/reset', { token: await tokenIn('Samuel Okafor'), password: OWN });
  return portal.visitor().signIn('sam', OWN);
}

test('two caregivers with one address sign in by username, and each gets a link that names them', async () => {
  await inviteSamuel();
  for (const password of [OWN, DEMO_PASSWORD])
    expect((await signIn(email, password)).status).toBe(401);

  await portal.visitor().post('/password/forgot', { email });
  for (const [name, username] of [
    ['Grace Okafor', 'foster'],
    ['Samuel Okafor', 'sam'],
  ]) {
    const subject = `Reset your password for the SFM portal: ${name}`;
    expect((await portal.mail.awaited(email, subject)).text).toContain(
      `This link is for ${name} alone`,
    );
    const { body } = await portal
      .visitor()
      .post('/password/link', { token: await tokenIn(subject) });
    expect(body.username).toBe(username);
  }
});

test('once one of them has left, the other signs in by the address again', async () => {
  const { session } = await inviteSamuel();
  await portal.query(
    'UPDATE provider_records.household SET end_date = current_date - 2 WHERE id = $1',
    [session.memberId],
  );
  expect((await signIn(email, DEMO_PASSWORD)).body.username).toBe('foster');
});

test('a shared address gets one mail, in the language of each who wants it', async () => {
  const samuel = await inviteSamuel();
  await samuel.put('/account/language', { language: 'es' });
  const id = randomUUID();
  await foster.post(`${foster.home}/requests`, { id, kind: 'message', description: 'Hello' });
  const reply = (who) =>
    who.post(`${foster.home}/requests/${id}/replies`, { id: randomUUID(), text: 'Yes' });
  await reply(samuel);
  await reply(admin);
  await foster.put('/account/reminders', { unwanted: ['requests'] });
  await reply(admin);
  await eventually(async () =>
    expect(
      await portal.query(`SELECT FROM shared.outbox WHERE queue = 'mail' AND done_at IS NULL`),
    ).toEqual([]),
  );
  const subjects = portal.mail
    .about('Ruth')
    .filter(({ to }) => to === email)
    .map(({ subject }) => subject);
  expect(
    subjects.map((subject) => [/answered/.test(subject), /respondió/.test(subject)]).sort(),
  ).toEqual([
    [false, true],
    [true, true],
  ]);
});

test('neither staff nor another home can take the address, and Invite all takes a couple with one', async () => {
  const staff = { id: randomUUID(), name: 'Noor', username: 'noor', email, roles: ['ITStaff'] };
  expect((await admin.post('/staff-users', staff)).body.errors[0].field).toBe('email');
  const kinship = await portal.as('kinship');
  await kinship.post('/account/email', { email, currentPassword: DEMO_PASSWORD });
  expect((await kinship.post('/email/confirm', { token: await tokenIn('Confirm') })).status).toBe(
    409,
  );

  await portal.query(
    `UPDATE provider_records.household SET email = 'brandts@family.example' WHERE name IN ('Heidi Brandt', 'Paul Brandt')`,
  );
  const { ready } = await admin.read('/invitations');
  expect(ready).toBe(3);
  expect((await admin.post('/invitations', { ready })).status).toBe(204);
});
