import { randomUUID } from 'node:crypto';
import { borrowPortal, files, queueOf, sealCase, startThread } from '@hearth/testing';

let portal, foster, samuel, field, relief, supervisor, admin, home;
beforeAll(async () => {
  portal = await borrowPortal();
  [foster, field, relief, supervisor, admin] = await Promise.all(
    ['foster', 'field', 'relief', 'supervisor', 'admin'].map(portal.as),
  );
  samuel = await portal.asMember('Samuel Okafor');
  home = `/providers/${foster.session.providerId}`;
});
afterAll(() => portal.stop());

const among = (items, { id }) => items.find((item) => item.id === id);
const listed = async (who, thread, path = `${home}/conversations`) =>
  among((await who.read(path)).items, thread);
const unread = (thread, ...people) =>
  Promise.all(people.map(async (who) => (await listed(who, thread)).unreadCount));
const queued = async (thread) => Boolean(among(await queueOf(field, 'requests'), thread));

test('each person has their own unread messages', async () => {
  const thread = await startThread(foster);
  await thread.reply(foster);
  expect(await unread(thread, foster, samuel, field, supervisor)).toEqual([0, 2, 2, 2]);
  await supervisor.post(`${thread.path}/read`);
  expect(await unread(thread, field, supervisor)).toEqual([2, 0]);

  await thread.reply(field, 'Yes, the haircut\nis fine.');
  expect(await unread(thread, foster, samuel, field, admin)).toEqual([1, 3, 0, 0]);
  expect(await listed(foster, thread, `${home}/todos`)).toMatchObject({
    title: { text: '{{name}} answered you', values: { name: 'Dana' } },
    detail: { values: { line: 'Yes, the haircut is fine.' } },
  });

  // What came after the screen was drawn stays unread, and a slow tab takes nothing back.
  await foster.post(`${thread.path}/read?upTo=2`);
  expect(await field.read(thread.path)).toMatchObject({ seen: false });
  await foster.post(`${thread.path}/read?upTo=99`);
  await foster.post(`${thread.path}/read?upTo=1`);
  expect(await unread(thread, foster, samuel)).toEqual([0, 3]);
  expect(await field.read(thread.path)).toMatchObject({ seen: true });
  expect(await listed(foster, thread, `${home}/todos`)).toBeUndefined();
  expect(await listed(samuel, thread, `${home}/todos`)).toBeDefined();
  expect(await listed(foster, thread, `${home}/conversations?show=unread`)).toBeUndefined();
  await thread.reply(field);
  expect(await unread(thread, foster)).toEqual([1]);
});

test('a message is in the queue until it is answered, and again when the family writes', async () => {
  const thread = await startThread(foster);
  expect(await queued(thread)).toBe(true);
  await thread.reply(field);
  expect(await queued(thread)).toBe(false);
  await thread.reply(samuel);
  expect(await queued(thread)).toBe(true);
  await thread.reply(field);
  expect((await thread.close(field)).status).toBe(200);
});

test('a thanks is set aside without a word to the family, but not over a later message', async () => {
  const thread = await startThread(foster, { description: 'Thanks!' });
  await thread.reply(foster, 'One more question');
  expect((await field.put(`${thread.path}/no-answer?upTo=1`)).status).toBe(409);
  for (let twice = 0; twice < 2; twice++)
    expect((await field.put(`${thread.path}/no-answer?upTo=2`)).status).toBe(204);
  expect(await queued(thread)).toBe(false);
  expect(await foster.read(thread.path)).toMatchObject({
    length: 2,
    unread: false,
    answerBy: null,
    setAside: false,
  });
  await field.send('DELETE', `${thread.path}/no-answer`);
  expect(await queued(thread)).toBe(true);
  expect((await foster.read(thread.path)).answerBy).toBe(thread.sent.answerBy);
});

test('a request that a thanks has reopened goes back to how it was closed', async () => {
  const thread = await startThread(foster, { kind: 'addition', section: 'pets' });
  expect((await field.put(`${thread.path}/no-answer`)).status).toBe(409);
  await thread.close(field, { status: 'declined', text: 'No tigers' });
  expect(await thread.reply(foster, 'Thanks anyway')).toMatchObject({ status: 'open' });
  await field.put(`${thread.path}/no-answer`);
  expect(await foster.read(thread.path)).toMatchObject({ status: 'declined' });
});

test('staff write to a home of theirs, which waits for nobody until the family replies', async () => {
  const thread = await startThread(foster, { toFamily: true }, field);
  expect(await queued(thread)).toBe(false);
  expect(await unread(thread, foster, samuel, field)).toEqual([1, 1, 0]);
  expect((await listed(foster, thread, `${home}/todos`)).title.text).toBe('{{name}} wrote to you');
  const told = await portal.query('SELECT user_id AS id FROM shared.notices WHERE about = $1', [
    thread.id,
  ]);
  expect(told.map(({ id }) => id).toSorted()).toEqual(
    [foster.session.id, samuel.session.id].toSorted(),
  );
  await thread.reply(foster, 'Tuesday suits us');
  expect((await field.read('/conversations')).items[0]).toMatchObject({
    id: thread.id,
    providerName: 'Okafor, Grace & Samuel',
    last: { authorName: 'Grace Okafor', line: 'Tuesday suits us' },
    unreadCount: 1,
  });
  await expect(startThread(foster, { toFamily: true }, relief)).rejects.toThrow('caseload');
  await expect(startThread(foster, { toFamily: true })).rejects.toThrow();
});

test("a message that is passed on counts among the home's, and its sender does not answer it", async () => {
  const count = async () =>
    (await relief.read('/provider-records/providers?search=Okafor')).items[0].openRequests;
  const before = await count();
  const thread = await startThread(foster, {}, relief);
  expect(await count()).toBe(before + 1);
  expect(await listed(foster, thread, `${home}/todos`)).toMatchObject({ passive: true });
  await thread.reply(relief, 'She also said');
  expect(await queued(thread)).toBe(true);

  const ownNote = await startThread(foster, {}, field);
  await ownNote.reply(field, 'I have checked: yes');
  expect(await queued(ownNote)).toBe(false);
});

test('a reply may be a photo alone, but not nothing', async () => {
  const thread = await startThread(foster);
  const { id } = (await foster.upload(`${foster.home}/files`, 'a.pdf', files.pdf)).body;
  expect((await thread.reply(foster, ' ')).errors).toMatchObject([{ field: 'text' }]);
  expect((await thread.reply(foster, '', { fileIds: [id] })).length).toBe(2);
});

test('messages that come at once each get a place, and a long thread pages', async () => {
  const thread = await startThread(foster);
  await Promise.all([foster, samuel, field, foster].map((who) => thread.reply(who)));
  const positions = async (query) =>
    (await foster.read(`${thread.path}?${query}`)).messages.map(({ position }) => position);
  expect(await positions('')).toEqual([1, 2, 3, 4, 5]);
  expect(await positions('pageSize=2')).toEqual([4, 5]);
  expect(await positions('pageSize=2&before=4')).toEqual([2, 3]);
});

test('an email to a case team is listed for those who reach the child', async () => {
  const [childId, id] = [await portal.childId('Mateo'), randomUUID()];
  const team = `/children${home}/children/${childId}/case-team`;
  const peter = (await foster.read(team)).items.find(({ name }) => name === 'Peter Lund');
  await foster.post(`${team}/${peter.id}/messages`, { id, text: 'Friday?' });
  expect((await samuel.read(`${home}/conversations`)).items[0]).toMatchObject({
    id,
    kind: 'team',
    withName: 'Peter Lund',
    last: { line: 'Friday?', authorName: 'Grace Okafor' },
  });
  expect(await listed(relief, { id })).toBeUndefined();
  expect((await relief.get(`/children${home}/team-messages/${id}`)).status).toBe(404);
});

test('a seal keeps the last line and the unread count from staff, also from whoever just wrote', async () => {
  const earlier = await startThread(foster, { description: 'About Mateo' });
  const seal = await sealCase(admin, 'C-2001');
  const passedOn = await startThread(foster, { description: 'Please call them' }, field);
  await passedOn.reply(foster, 'It is about Mateo');
  for (const path of [`${home}/conversations`, '/conversations', '/conversations?show=unread'])
    expect(await listed(field, earlier, path)).toBeUndefined();
  expect(await listed(field, passedOn)).toMatchObject({
    unreadCount: 0,
    last: { line: 'Please call them' },
  });
  for (const path of [passedOn.path, '/work-queue?kind=requests', `${home}/todos`])
    expect(JSON.stringify(await field.read(path))).not.toContain('bout Mateo');
  expect((await listed(admin, passedOn)).last.line).toBe('It is about Mateo');
  await seal.lift();
});
