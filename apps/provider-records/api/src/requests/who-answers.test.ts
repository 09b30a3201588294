import { borrowPortal, passPromise, sealCase, startThread, unreadOf } from '@hearth/testing';

let portal, foster, field, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  [foster, field, admin] = await Promise.all(['foster', 'field', 'admin'].map(portal.as));
  await portal.query('DELETE FROM shared.notices');
});
afterEach(() => portal.stop());

test('a worker from whom a seal hides the words of a family cannot end their wait', async () => {
  const [{ number }] = await portal.query(
    `SELECT number FROM children.children WHERE name LIKE 'Mateo %'`,
  );
  await sealCase(admin, number);
  const thread = await startThread(foster, { toFamily: true }, field);
  const { answerBy } = await thread.reply(foster, 'About Mateo');
  expect((await thread.reply(field, 'Did you see this?')).mayBeSetAside).toBe(false);
  expect([
    (await field.put(`${thread.path}/no-answer`)).status,
    (await thread.close(field)).status,
  ]).toEqual([403, 403]);
  expect(await foster.read(thread.path)).toMatchObject({ status: 'open', answerBy });
  expect([
    await unreadOf(field),
    (await unreadOf(admin)).includes(`New message ${thread.sent.reference}`),
  ]).toEqual([[], true]);
});

test('whoever wrote to a home hears its answer, and so does its worker', async () => {
  const office = await portal.as('adminstaff');
  const thread = await startThread(foster, { toFamily: true }, office);
  await thread.reply(foster);
  const told = [`New message ${thread.sent.reference}`];
  expect([await unreadOf(office), await unreadOf(field)]).toEqual([told, told]);
});

test('a home whose invitation has not been accepted cannot be written to', async () => {
  await portal.query(`UPDATE gateway.users SET password_hash = NULL WHERE username = 'foster'`);
  await expect(startThread(foster, { toFamily: true }, field)).rejects.toThrow('Call them instead');
});

test("an answer takes the late message off the supervisor's bell", async () => {
  const [supervisor, thread] = [await portal.as('supervisor'), await startThread(foster)];
  await passPromise(portal, thread);
  expect(await unreadOf(supervisor)).toHaveLength(1);
  await thread.reply(field);
  expect(await unreadOf(supervisor)).toEqual([]);
});
