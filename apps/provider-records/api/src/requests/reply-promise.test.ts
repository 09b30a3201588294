import {
  borrowPortal,
  passPromise,
  queueOf,
  runTimers,
  sealCase,
  startThread,
} from '@hearth/testing';

let portal, foster, field, supervisor, admin;
beforeAll(async () => {
  portal = await borrowPortal();
  [foster, field, supervisor, admin] = await Promise.all(
    ['foster', 'field', 'supervisor', 'admin'].map(portal.as),
  );
});
afterAll(() => portal.stop());

const toldOf = async ({ id }) =>
  (
    await portal.query(
      `SELECT username FROM shared.notices JOIN gateway.users ON users.id = user_id WHERE about = $1 AND kind = 'late-answers'`,
      [id],
    )
  ).map(({ username }) => username);
const isIn = async (who, kind, { id }) => (await queueOf(who, kind)).some((one) => one.id === id);
const SETTINGS = '/settings/reply-promise';
const change = async (changes) =>
  admin.put(SETTINGS, { ...(await admin.read(SETTINGS)), ...changes });

test('messages in a row go to the supervisor once, and leave their queue when answered', async () => {
  const thread = await startThread(foster);
  expect(thread.sent.answerBy).toBe((await foster.read('/office')).answerBy);
  await thread.reply(foster);
  expect(await isIn(supervisor, 'late', thread)).toBe(false);

  await passPromise(portal, thread);
  expect(await thread.reply(foster, 'Anyone there?')).toMatchObject({ late: true });
  await field.put(`${thread.path}/no-answer`);
  await field.send('DELETE', `${thread.path}/no-answer`);
  await passPromise(portal, thread);
  expect(await toldOf(thread)).toEqual(['supervisor']);
  expect(await isIn(supervisor, 'late', thread)).toBe(true);
  expect(await isIn(supervisor, 'requests', thread)).toBe(false);
  expect(await isIn(field, 'requests', thread)).toBe(true);

  expect(await thread.reply(supervisor)).toMatchObject({ late: false, answerBy: null });
  expect(await isIn(supervisor, 'late', thread)).toBe(false);
});

test('an answer in time keeps the promise, and the next question gets its own', async () => {
  const thread = await startThread(foster, { kind: 'addition', section: 'pets' });
  expect(await thread.reply(field)).toMatchObject({ status: 'open', answerBy: null });
  await thread.reply(foster);
  await runTimers(portal, thread);
  expect(await toldOf(thread)).toEqual([]);
});

test('a reopened request has a new promise, which may pass too', async () => {
  const thread = await startThread(foster, { kind: 'addition', section: 'pets' });
  await passPromise(portal, thread);
  await thread.close(field);
  expect(await thread.reply(foster)).toMatchObject({ late: false, answerBy: thread.sent.answerBy });
  await passPromise(portal, thread);
  expect(await toldOf(thread)).toEqual(['supervisor', 'supervisor']);
});

test('what needs no answer, and what staff wrote to a home, is never late', async () => {
  const [thanks, news] = [
    await startThread(foster),
    await startThread(foster, { toFamily: true }, field),
  ];
  await field.put(`${thanks.path}/no-answer`);
  for (const thread of [thanks, news]) {
    await passPromise(portal, thread);
    expect(await toldOf(thread)).toEqual([]);
  }
});

test("a sealed case's late message goes to the Admin who is named", async () => {
  const seal = await sealCase(admin, 'C-2001');
  const thread = await startThread(foster);
  await passPromise(portal, thread);
  expect(await toldOf(thread)).toEqual(['admin']);
  expect(await isIn(supervisor, 'late', thread)).toBe(false);
  await seal.lift();
});

test('a change of the settings holds for new messages, and moves no promise', async () => {
  const earlier = await startThread(foster);
  const { answerBy } = earlier.sent;
  expect((await change({ closedDays: [{ date: answerBy, name: 'Snow' }] })).status).toBe(204);
  expect((await earlier.reply(foster)).answerBy).toBe(answerBy);
  expect((await startThread(foster)).sent.answerBy > answerBy).toBe(true);
  const { items } = await admin.read('/audit');
  expect(items.find(({ action }) => action === 'settings.update').facts).toMatchObject([
    { label: 'Closed days', value: expect.stringContaining('Snow') },
  ]);
});

test('without an on-call phone, families get the emergency phone', async () => {
  expect((await foster.read('/office')).onCallPhone).toBe('(316) 555-0100');
  await change({ onCallPhone: null });
  expect((await foster.read('/office')).onCallPhone).toBe('1-888-732-4673');
});

test.each([
  [{ workingDays: [] }, 'workingDays'],
  [{ replyDays: 0 }, 'replyDays'],
  [{ closesAt: '07:00' }, 'closesAt'],
])('settings that promise nothing are refused (%#)', async (changes, name) => {
  expect((await change(changes)).body.errors).toMatchObject([{ field: name }]);
});
