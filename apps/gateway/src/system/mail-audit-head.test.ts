import { eventually, startPortal } from '@hearth/testing';

let portal;
beforeAll(async () => (portal = await startPortal({ settings: { LOG_LEVEL: 'info' } })));
afterAll(() => portal.stop());

/** Chores are looked for at start, and then only once a minute. Returns all such mail so far. */
async function afterNextTurn(sql = '') {
  await portal.running.gateway.stop();
  await portal.query(`${sql}; DELETE FROM shared.chores WHERE name = 'audit head'`);
  await portal.start();
  await eventually(() =>
    expect(portal.running.gateway.log()).toContainEqual(
      expect.objectContaining({ chore: 'audit head' }),
    ),
  );
  const mails = await portal.query(
    `SELECT payload FROM shared.outbox WHERE payload ->> 'kind' = 'audit' ORDER BY created_at, payload ->> 'to'`,
  );
  return mails.map(({ payload }) => payload);
}

test('from the second day on, each Admin who is not locked gets the head once a day', async () => {
  await eventually(async () =>
    expect(await portal.query('SELECT FROM shared.audit_chain')).not.toEqual([]),
  );
  expect(await afterNextTurn()).toEqual([]);

  const mails = await afterNextTurn(`
    INSERT INTO shared.audit (action, at) VALUES ('audit.head', now() - interval '25 hours');
    UPDATE gateway.users SET roles = '{Admin}', language = 'es', locked = username = 'editor'
    WHERE username IN ('it', 'editor')`);
  expect(mails).toMatchObject([
    { to: 'ruth.calloway@agency.example', subject: expect.stringContaining('fingerprint') },
    { to: 'tomas.berg@agency.example', subject: expect.stringContaining('Huella') },
  ]);
  const command = /^hearth (.*)$/m.exec(mails[0].text)[1].split(' ');
  expect(await portal.hearth(...command)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('is in the chain'),
  });
  expect(await afterNextTurn()).toEqual(mails);
});
