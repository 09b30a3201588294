import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal, DEMO_PASSWORD, startRelease } from '@hearth/testing';

const OWN = 'lantern-path-7';
const ADDRESS = 'grace.okafor@family.example';
const yesterday = addDays(dateIn('America/Chicago'), -1);

const signIn = (portal, login, password = DEMO_PASSWORD) =>
  portal.visitor().post('/session', { login, password });

async function setEnd(admin, path, endDate) {
  const { version } = await admin.read(path);
  expect((await admin.patch(path, { version, endDate })).status).toBe(200);
}

describe('in the demo', () => {
  let portal, admin, foster, member, logins;
  beforeEach(async () => {
    portal = await borrowPortal();
    [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
    member = `${foster.home}/household/${foster.session.memberId}`;
    logins = `/providers/${foster.session.providerId}/logins`;
  });
  afterEach(() => portal.stop());

  async function importEnd(endDate) {
    const file = `providerNumber,name,endDate\n900101,Grace Okafor,${endDate}\n`;
    expect(await portal.import('household', file)).toMatchObject({ code: 0 });
  }

  const ways = {
    'a home, by an edit': [
      () => setEnd(admin, foster.home, yesterday),
      () => setEnd(admin, foster.home, null),
    ],
    'a member, to a later end': [
      () => setEnd(admin, member, yesterday),
      () => setEnd(admin, member, '2099-01-01'),
    ],
    'a member, by an import': [() => importEnd(yesterday), () => importEnd('2099-01-01')],
    'a member whose end date came by itself': [
      async () => {
        await setEnd(admin, member, '2099-01-01');
        await portal.query(
          `SET session_replication_role = replica;
           UPDATE provider_records.household SET end_date = '${yesterday}' WHERE name = 'Grace Okafor'`,
        );
      },
      () => setEnd(admin, member, null),
    ],
  };

  test.each(Object.keys(ways))('reopening %s revives no password, session or link', async (way) => {
    await admin.post(`${logins}/${foster.session.id}/link`);
    const token = (await portal.mail.linkTo(ADDRESS, 'Reset')).split('/').at(-1);
    for (const step of ways[way]) await step();

    expect((await foster.get('/session')).status).toBe(401);
    expect((await signIn(portal, 'foster')).body.detail).toMatch(/needs a new invitation/);
    expect((await portal.visitor().post('/password/link', { token })).status).toBe(410);
    await portal.visitor().post('/password/forgot', { email: ADDRESS });
    expect(await portal.query('SELECT FROM gateway.links')).toHaveLength(1);
    expect((await admin.read(logins)).items).toMatchObject([{ status: 'uninvited', mailId: null }]);
    expect((await signIn(portal, 'kinship')).status).toBe(200);
  });

  test('a new invitation or a temporary password lets the person in again, and nothing old does', async () => {
    const reopen = async () => {
      for (const endDate of [yesterday, null]) await setEnd(admin, foster.home, endDate);
    };
    await reopen();
    await admin.post(`${logins}/${foster.session.id}/link`);
    expect((await foster.get('/session')).status).toBe(401);
    expect((await signIn(portal, 'foster')).status).toBe(401);
    const token = (await portal.mail.linkTo(ADDRESS, 'Your invitation')).split('/').at(-1);
    await portal.visitor().post('/password/reset', { token, password: OWN });
    expect((await signIn(portal, 'foster', OWN)).status).toBe(200);

    await reopen();
    expect((await signIn(portal, 'foster', OWN)).status).toBe(401);
    const { password } = (await admin.post(`${logins}/${foster.session.id}/temporary-password`))
      .body;
    expect((await signIn(portal, 'foster', password)).body.pending).toBe('password');
  });

  test('an end date that is taken back before it comes ends nothing', async () => {
    for (const endDate of [addDays(dateIn('America/Chicago'), 2), null])
      await setEnd(admin, foster.home, endDate);
    expect((await foster.get('/session')).status).toBe(200);
  });

  test('a login that waits for its invitation gets no mail about the home', async () => {
    for (const endDate of [yesterday, null]) await setEnd(admin, member, endDate);
    const id = crypto.randomUUID();
    await portal.query(
      `UPDATE provider_records.providers SET email = NULL WHERE number = '900101'`,
    );
    const [request] = (await admin.read(`${foster.home}/requests?status=open`)).items;
    expect(
      (await admin.post(`${foster.home}/requests/${request.id}/replies`, { id, text: 'Hello' }))
        .status,
    ).toBeLessThan(300);
    expect(await admin.read(`/mail?about=${request.id}`)).toEqual({ delivery: null });
  });
});

test('an end that the release stored holds, and so does one that it took back', async () => {
  const portal = await startRelease(
    1,
    `UPDATE provider_records.providers SET end_date = current_date - 2 WHERE number = '900101';
     UPDATE gateway.users SET two_step = false;
     INSERT INTO shared.audit (action, section, subject_id, details)
     SELECT 'record.update', 'providers', id, '{"endDate": {"from": "2020-01-01", "to": null}}'
     FROM provider_records.providers WHERE number = '900102'`,
  );
  try {
    const admin = await portal.as('admin');
    const [{ id }] = await portal.query(
      `SELECT id FROM provider_records.providers WHERE number = '900101'`,
    );
    await setEnd(admin, `/provider-records/providers/${id}`, null);
    for (const login of ['foster', 'kinship'])
      expect((await signIn(portal, login)).body.detail).toMatch(/needs a new invitation/);
  } finally {
    await portal.stop();
  }
});
