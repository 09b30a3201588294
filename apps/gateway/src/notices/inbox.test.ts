import { randomUUID } from 'node:crypto';
import {
  borrowPortal,
  broadcast,
  outboxSettled,
  sealCase,
  sendAway,
  unreadOf,
} from '@hearth/testing';

let portal, foster, field, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  [foster, field, admin] = await Promise.all(['foster', 'field', 'admin'].map(portal.as));
  await portal.query('DELETE FROM shared.notices');
});
afterEach(() => portal.stop());

async function ask(who = foster) {
  const id = randomUUID();
  const request = { id, kind: 'update', section: 'addresses', description: 'Mateo and I move' };
  await who.post(`${foster.home}/requests`, request);
  return id;
}
const reply = (who, id) =>
  who.post(`${foster.home}/requests/${id}/replies`, { id: randomUUID(), text: 'About Mateo' });
const bellOf = async (who) => (await who.read('/notices/unread')).items;

test('each person reads their own, and nothing that was typed is in them', async () => {
  const samuel = await portal.asMember('Samuel Okafor');
  const id = await ask();
  await reply(field, id);
  await reply(field, id);
  const { items } = await field.read('/notices');
  expect(items).toMatchObject([{ homeName: 'Okafor, Grace & Samuel', read: true }]);
  expect(JSON.stringify([items, await foster.read('/notices')])).not.toContain('Mateo');

  const [newest] = await bellOf(foster);
  for (const other of [field, await portal.as('kinship')])
    expect((await other.post(`/notices/${newest.id}/read`)).status).toBe(404);
  expect((await foster.post(`/notices/${newest.id}/read`)).body.link).toContain(id);
  expect([(await bellOf(foster)).length, (await bellOf(samuel)).length]).toEqual([0, 1]);
  expect((await samuel.post(`/notices/${newest.id}/read`)).body.link).toContain(id);
  expect(await bellOf(samuel)).toEqual([]);
});

test('later news of a record takes the place of earlier news, unless that is urgent and fresh', async () => {
  const id = await ask();
  await reply(field, id);
  await portal.query('UPDATE shared.notices SET urgent = true');
  await reply(field, id);
  expect(await bellOf(foster)).toHaveLength(2);
  await portal.query(`UPDATE shared.notices SET created_at = created_at - interval '2 minutes'`);
  await reply(field, id);
  expect([(await bellOf(foster)).length, (await foster.read('/notices')).total]).toEqual([1, 3]);
});

test('marking all as read leaves what has come since', async () => {
  await ask();
  const [seen] = await bellOf(field);
  const later = await ask();
  await field.post('/notices/read', { throughId: seen.id });
  expect((await bellOf(field)).map(({ link }) => link)).toEqual([expect.stringContaining(later)]);
});

test('a refused change tells nobody, and nobody is told of their own', async () => {
  await ask(field);
  await foster.post(`${foster.home}/requests`, {
    id: randomUUID(),
    kind: 'update',
    description: 'A',
  });
  expect(await bellOf(field)).toEqual([]);
});

test("a cover gets an absent worker's, and a seal takes a home's away", async () => {
  const relief = await portal.as('relief');
  await sendAway(field, relief);
  const ofCover = await unreadOf(relief);
  await ask();
  expect([await bellOf(field), (await bellOf(relief)).length]).toEqual([[], ofCover.length + 1]);
  expect(ofCover).toContain('You are the cover of Dana Whitfield');
  await sealCase(admin, '900101');
  expect(await unreadOf(relief)).toEqual(ofCover);
});

test('whoever is handed homes is told', async () => {
  const relief = await portal.as('relief');
  const { name, email } = field.session;
  await admin.post('/provider-records/caseloads/handover', {
    from: { name, email },
    toUserId: relief.session.id,
  });
  expect(await unreadOf(relief)).toEqual(['The homes of Dana Whitfield are now yours']);
});

test('a new login is asked once, and its yes is the consent of its home', async () => {
  const { version } = await field.read(foster.home);
  await field.patch(foster.home, { version, emailConsentDate: null });
  const samuel = await portal.asMember('Samuel Okafor');
  const asked = async (who) => (await who.read('/notices/unread')).toBeAsked;
  const mailed = async (text) => {
    await broadcast(admin, { text });
    await outboxSettled(portal);
    return portal.mail.received.some(
      (one) => one.to === foster.session.email && one.text.includes(text),
    );
  };
  expect([await asked(samuel), await asked(field), await mailed('Before')]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await bellOf(samuel)).toHaveLength(1);

  const agree = (who) => who.post(`${foster.home}/mail-consent`);
  expect((await Promise.all([samuel, foster].map(agree))).map(({ status }) => status)).toEqual([
    204, 204,
  ]);
  await samuel.put('/account/reminders', {});
  const { today } = await foster.read(`${foster.home}/profile`);
  expect((await field.read(foster.home)).emailConsentDate).toBe(today);
  expect([await asked(samuel), await mailed('After')]).toEqual([false, true]);
});

test('a choice that is left out stays, and quiet hours must have a length', async () => {
  const quietHours = { from: '22:30', until: '06:00' };
  await foster.put('/account/reminders', { quietHours, unwantedPush: ['signing'] });
  await foster.put('/account/reminders', { unwanted: ['mileage'] });
  const never = { quietHours: { from: '06:00', until: '06:00' } };
  expect((await foster.put('/account/reminders', never)).status).toBe(400);
  expect(await foster.read('/account/reminders')).toMatchObject({
    ...{ quietHours, unwanted: ['mileage'], unwantedPush: ['signing'], texts: null },
  });
  expect((await foster.post('/account/phone', { number: '3165550142' })).status).toBe(409);
});

test('a screen that keeps itself fresh does not keep its session alive', async () => {
  await portal.query(`UPDATE gateway.sessions SET last_seen_at = now() - interval '58 minutes'`);
  for (const path of ['/notices/unread', `${foster.home}/profile`])
    expect((await foster.send('GET', path, undefined, { 'hearth-idle': '1' })).status).toBe(200);
  expect((await foster.read('/session/clock')).secondsLeft).toBeLessThan(121);
});
