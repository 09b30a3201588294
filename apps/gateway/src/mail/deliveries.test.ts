import { randomUUID } from 'node:crypto';
import { borrowPortal, eventually, startRelease } from '@hearth/testing';

const becomes = (who, about, delivery) =>
  eventually(async () => expect(await who.read(`/mail?about=${about}`)).toEqual({ delivery }));

async function message(family) {
  const id = randomUUID();
  await family.post(`${family.home}/requests`, { id, kind: 'message', description: 'Hello' });
  return id;
}

describe('with a mail server', () => {
  let portal, admin, foster;
  beforeEach(async () => {
    portal = await borrowPortal();
    [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  });
  afterEach(() => portal.stop());

  test('a mail waits while the server is down and is sent once it is back, as its sender alone can see', async () => {
    await portal.mail.stop();
    const id = await message(foster);
    await eventually(async () =>
      expect(
        await portal.query('SELECT FROM shared.outbox WHERE failures > 0 AND done_at IS NULL'),
      ).toHaveLength(1),
    );
    await becomes(foster, id, 'waiting');
    await portal.mail.start();
    await becomes(foster, id, 'sent');
    await becomes(await portal.as('kinship'), id, null);
  });

  test('a request to a worker who has turned such mail off claims none', async () => {
    await (await portal.as('field')).put('/account/reminders', { unwanted: ['requests'] });
    await becomes(foster, await message(foster), null);
  });

  test('a refused invitation says so, is taken back with its address, and goes to the corrected one', async () => {
    portal.mail.unknown.add('sam@famly.example');
    const logins = `/providers/${foster.session.providerId}/logins`;
    const [{ id: memberId }] = (await admin.read(logins)).withoutLogin;
    const login = { id: randomUUID(), memberId, username: 'sam', email: 'sam@famly.example' };
    await becomes(admin, (await admin.post(logins, login)).body.mailId, 'refused');
    expect((await admin.read('/invitations/unsent')).items).toMatchObject([
      { name: 'Samuel Okafor', delivery: 'refused' },
    ]);

    const corrected = await admin.put(`${logins}/${login.id}`, {
      version: 1,
      username: 'sam',
      email: 'sam@family.example',
    });
    expect(corrected.body).toMatchObject({ status: 'uninvited', delivery: null });
    expect((await admin.read('/system')).failed.total).toBe(0);
    await admin.post(`${logins}/${login.id}/link`);
    await eventually(async () =>
      expect((await admin.read(logins)).items[1]).toMatchObject({
        status: 'invited',
        delivery: 'sent',
      }),
    );
    expect((await admin.read('/invitations/unsent')).total).toBe(0);
  });
});

test('with no mail server mail is held, also an invitation that the release wrote', async () => {
  const portal = await startRelease(
    1,
    `INSERT INTO gateway.users (id, username, email, name, roles) VALUES (gen_random_uuid(), 'yusuf', 'yusuf@agency.example', 'Yusuf', '{ITStaff}');
     INSERT INTO gateway.links SELECT 'hash', 'invitation', id, email, now() + interval '168 hours' FROM gateway.users WHERE username = 'yusuf';
     INSERT INTO shared.outbox (id, queue, payload) VALUES (gen_random_uuid(), 'mail', '{"to": "yusuf@agency.example", "sealedToken": ""}')`,
  );
  try {
    const [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
    expect(await portal.visitor().read('/mail/server')).toEqual({ present: false });
    await becomes(foster, await message(foster), 'held');
    expect((await admin.read('/staff-users?search=yusuf')).items).toMatchObject([
      { status: 'invited', delivery: 'held' },
    ]);
  } finally {
    await portal.stop();
  }
});
