import { randomUUID } from 'node:crypto';
import {
  broadcast,
  Client,
  DEMO_PASSWORD,
  eventually,
  outboxSettled,
  placeWith,
  pushSubscription,
  queueOf,
  startPortal,
  startPushService,
  startTwilio,
} from '@hearth/testing';

const [GRACE, LINH] = ['+13165550142', '+13165550143'];

let portal, pushes, twilio, foster, admin;
const signIn = (login) => new Client(portal.url).signIn(login, DEMO_PASSWORD);
// This portal has no mail server, so all along one channel is down.
const settled = () => outboxSettled(portal, ['mail', 'pdf']);
const choose = (who, choice) => who.put('/account/reminders', choice);
const clock = (hours, timeZone = 'America/Chicago') =>
  new Date(Date.now() + hours * 3_600_000).toLocaleTimeString('en-GB', { timeZone }).slice(0, 5);
const bodies = ({ received }) => received.map(({ body }) => body);

async function tell(text, more = {}) {
  const { body } = await broadcast(admin, { text, ...more });
  await settled();
  return body;
}

beforeAll(async () => {
  [pushes, twilio] = [await startPushService(), await startTwilio()];
  portal = await startPortal({ settings: { ...twilio.settings, PUSH_SERVICES: pushes.url } });
  admin = await portal.as('admin');
  await settled();
});
beforeEach(async () => {
  await portal.query(`DELETE FROM gateway.phones; DELETE FROM shared.throttles; DELETE FROM shared.outbox;
    UPDATE gateway.sessions SET push_endpoint = NULL;
    UPDATE gateway.users SET quiet_from = NULL, quiet_until = NULL, unwanted_push = '{}', unwanted_texts = '{}', language = NULL, locked = false`);
  twilio.received.length = 0;
  twilio.refusals.clear();
  foster = await signIn('foster');
});
afterEach(() => expect([...pushes.faults, ...twilio.faults]).toEqual([]));
afterAll(() => Promise.all([portal.stop(), pushes.stop(), twilio.stop()]));

test('a placement is pushed and texted in the language of the reader, with a link and no name', async () => {
  const phone = await pushes.subscribe(foster);
  await twilio.confirm(foster, GRACE);
  await foster.put('/account/language', { language: 'es' });
  await placeWith(portal, foster, 'Wren');
  await settled();

  const { id } = (await foster.read('/notices')).items.find(({ kind }) => kind === 'placements');
  const url = `${portal.url}/notices?open=${id}`;
  expect(phone.received).toContainEqual({
    title: 'Se colocó a un niño con usted',
    body: 'Los medicamentos, las condiciones y el equipo del caso del niño están en el portal.',
    ...{ url, tag: id, urgency: 'normal' },
  });
  expect(twilio.to(GRACE)).toContain(
    `SFM: Se colocó a un niño con usted\n${url}\nResponda STOP para no recibir más.`,
  );
  expect(JSON.stringify([phone.received, twilio.received])).not.toContain('Wren');
});

test('each channel has its own choice of kinds', async () => {
  const phone = await pushes.subscribe(foster);
  await twilio.confirm(foster, GRACE);
  await choose(foster, { unwantedPush: ['broadcasts'] });
  await tell('First');
  await choose(foster, { unwantedPush: [], unwantedTexts: ['broadcasts'] });
  await tell('Second');
  expect(bodies(phone)).toEqual(['Second']);
  expect(twilio.to(GRACE)).toEqual([expect.stringContaining('First')]);
});

describe('quiet hours', () => {
  const waiting = () =>
    portal.query(`SELECT to_char(due_at AT TIME ZONE 'America/Chicago', 'HH24:MI') AS until,
      due_at < now() + interval '25 hours' AS soon FROM shared.outbox WHERE queue = 'push' AND done_at IS NULL`);

  // Whatever the time is, some of these span midnight.
  test.each([
    [-1, 2, true],
    [-1, -2, true],
    [2, 1, true],
    [2, -1, false],
    [1, 2, false],
  ])('from %i to %i hours from now: held is %s', async (from, until, held) => {
    const phone = await pushes.subscribe(foster);
    const quietHours = { from: clock(from), until: clock(until) };
    await choose(foster, { quietHours });
    await tell('Later');
    expect(bodies(phone)).toEqual(held ? [] : ['Later']);
    expect(await waiting()).toEqual(held ? [{ until: quietHours.until, soon: true }] : []);
  });

  test('an urgent notice passes, and what was read meanwhile is not sent after them', async () => {
    const phone = await pushes.subscribe(foster);
    await choose(foster, { quietHours: { from: clock(-1), until: clock(2) } });
    await tell('Read in the night');
    await foster.post(`/notices/${(await foster.read('/notices')).items[0].id}/read`);
    await tell('For the morning');
    await tell('Tornado', { urgent: true });
    expect(phone.received).toMatchObject([{ body: 'Tornado', urgency: 'high' }]);

    await choose(foster, { quietHours: null });
    await portal.query(`UPDATE shared.outbox SET due_at = now() WHERE queue = 'push'`);
    await settled();
    expect(bodies(phone)).toEqual(['Tornado', 'For the morning']);
  });
});

describe('a push subscription', () => {
  test('is refused unless it is at a known service, with real keys', async () => {
    const { subscription } = pushSubscription(`${twilio.url}/a`);
    const wrongKey = {
      endpoint: `${pushes.url}/a`,
      keys: { ...subscription.keys, p256dh: 'B'.repeat(86) + 'A' },
    };
    for (const body of [subscription, wrongKey])
      expect((await foster.put('/account/push', body)).status).toBe(400);
  });

  test('is dropped when it is dead, and tried again while its service is down', async () => {
    const kinship = await signIn('kinship');
    const [dead, down] = [await pushes.subscribe(foster), await pushes.subscribe(kinship)];
    const well = await pushes.subscribe(await signIn('foster'));
    [dead.status, down.status] = [410, 503];
    await tell('Ice');
    expect([bodies(well), bodies(down)]).toEqual([['Ice'], []]);
    expect((await foster.read('/account/reminders')).push).toMatchObject({
      here: false,
      devices: 1,
    });
    down.status = 0;
    await eventually(() => expect(bodies(down)).toEqual(['Ice']));
  });

  const expire = () =>
    portal.query(
      `UPDATE gateway.sessions SET last_seen_at = now() - interval '2 hours' WHERE push_endpoint IS NOT NULL`,
    );
  const renew = (who, { subscription }) =>
    who.put('/account/push', { ...subscription, renew: true });
  const actOn = (action) =>
    admin.post(`/providers/${foster.session.providerId}/logins/${foster.session.id}/${action}`);

  test('outlasts a session that runs out, and is listed among the devices', async () => {
    const phone = await pushes.subscribe(foster);
    await expire();
    await tell('Ice');
    expect(bodies(phone)).toEqual(['Ice']);
    const { items } = await (await signIn('foster')).read('/account/devices');
    expect(items.filter((one) => one.pushes)).toMatchObject([{ signedIn: false }]);
  });

  test.each(
    Object.entries({
      'logging out': () => foster.send('DELETE', '/session'),
      'logging out of a later session': async (phone) => {
        await expire();
        const later = await signIn('foster');
        await renew(later, phone);
        expect((await later.read('/account/reminders')).push.here).toBe(true);
        await later.send('DELETE', '/session');
      },
      'turning it off': () => foster.send('DELETE', '/account/push'),
      "the device's removal": async () => {
        await expire();
        const other = await signIn('foster');
        const { id } = (await other.read('/account/devices')).items.find((one) => one.pushes);
        await other.send('DELETE', `/account/devices/${id}`);
      },
      'a lock, also once it is lifted': () => actOn('lock').then(() => actOn('unlock')),
      'the reset after a lost phone': () => expire().then(() => actOn('two-step-reset')),
      "someone else's login there": async (phone) => renew(await signIn('kinship'), phone),
    }),
  )('ends with %s', async (_, end) => {
    const phone = await pushes.subscribe(foster);
    await end(phone);
    await tell('Ice');
    expect(phone.received).toEqual([]);
  });
});

describe('texts', () => {
  const texts = async (who = foster) => (await who.read('/account/reminders')).texts;
  const confirm = (code) => foster.post('/account/phone/confirmation', { code });

  test('go only to a number that has been confirmed with its code', async () => {
    for (const number of ['+44 20 7946 0000', '(876) 555-0142', '555-0142'])
      expect((await foster.post('/account/phone', { number })).status).toBe(400);
    await foster.post('/account/phone', { number: '316.555.0142' });
    const code = await twilio.codeAt(GRACE);
    expect((await confirm('000000')).status).toBe(400);
    await tell('Too soon');
    expect(twilio.to(GRACE)).toHaveLength(1);
    expect(JSON.stringify(await portal.query('TABLE shared.outbox'))).not.toContain(`"${code}"`);

    for (const typed of [`${code.slice(0, 3)} ${code.slice(3)}`, code])
      expect((await confirm(typed)).status).toBe(204);
    expect(await texts()).toMatchObject({ number: '(316) 555-0142', newNumber: null });
    await tell('Ice');
    await foster.send('DELETE', '/account/phone');
    await tell('Too late');
    expect(twilio.to(GRACE).slice(1)).toEqual([expect.stringMatching(/^SFM: News.*\nIce\nhttp/)]);
  });

  test('a code is for its own number and ten minutes, and cannot be guessed at length', async () => {
    await foster.post('/account/phone', { number: GRACE });
    const first = await twilio.codeAt(GRACE);
    await foster.post('/account/phone', { number: LINH });
    const second = await twilio.codeAt(LINH);
    expect((await confirm(first)).status).toBe(400);
    await portal.query('UPDATE gateway.phones SET code_expires_at = now()');
    const statuses = [];
    while (statuses.length < 6) statuses.push((await confirm(second)).status);
    expect(statuses).toEqual([400, 400, 400, 400, 400, 429]);
  });

  test('stop on STOP for all who share the number, and go on after START', async () => {
    const samuel = await portal.asMember('Samuel Okafor');
    await choose(samuel, { quietHours: { from: clock(-1), until: clock(2) } });
    for (const who of [foster, samuel]) await twilio.confirm(who, GRACE);
    expect((await twilio.reply(portal.url, GRACE, 'STOP', 'another token')).status).toBe(403);
    await tell('Once');
    const answer = await twilio.reply(portal.url, GRACE, ' Stop please. ');
    expect([answer.status, await answer.text()]).toEqual([200, '<Response/>']);
    expect([(await texts()).stopped, (await texts(samuel)).stopped]).toEqual([true, true]);
    await tell('Never');
    await twilio.reply(portal.url, GRACE, 'start');
    await tell('Again');
    expect(twilio.to(GRACE).map((text) => text.split('\n')[1])).toEqual(['Once', 'Again']);
  });

  test('a "yes" by text is told, once, that nobody reads it', async () => {
    await twilio.confirm(foster, GRACE);
    for (const number of [GRACE, GRACE, LINH]) await twilio.reply(portal.url, number, 'Yes');
    await settled();
    expect(twilio.received).toEqual([{ to: GRACE, body: expect.stringContaining('Nobody reads') }]);
  });

  test('a STOP that only Twilio has heard is noted too', async () => {
    await twilio.confirm(foster, GRACE);
    twilio.refusals.set(GRACE, [400, 21610]);
    await tell('Ice');
    expect((await texts()).stopped).toBe(true);
  });

  test('while Twilio is down they wait, and pushes do not', async () => {
    const phone = await pushes.subscribe(foster);
    await twilio.confirm(foster, GRACE);
    twilio.refusals.set(GRACE, [503, 20503]);
    await tell('Ice');
    expect([bodies(phone), twilio.received]).toEqual([['Ice'], []]);
    await portal.query(`UPDATE shared.outbox SET created_at = now() - interval '11 minutes'`);
    expect(JSON.stringify(await queueOf(admin, 'system'))).toContain('no text messages');
    twilio.refusals.clear();
    await eventually(() => expect(twilio.to(GRACE)).toHaveLength(1));
  });
});

test('a message passes the pushes of a broadcast that were queued before it', async () => {
  const phone = await pushes.subscribe(foster);
  await tell('Ice');
  await portal.query(`INSERT INTO shared.outbox (id, queue, payload, priority)
    SELECT gen_random_uuid(), queue, payload, priority FROM shared.outbox, generate_series(1, 2000) WHERE queue = 'push'`);
  await eventually(async () => {
    const queued = await portal.query(`SELECT FROM bullmq.job WHERE name = 'push'`);
    expect(queued.length).toBeGreaterThan(600);
  });
  const id = randomUUID();
  await foster.post(`${foster.home}/requests`, { id, kind: 'message', description: 'Hello' });
  await admin.post(`${foster.home}/requests/${id}/replies`, { id: randomUUID(), text: 'Yes' });
  const before = phone.received.length;
  await eventually(() => expect(phone.received.some(({ tag }) => tag === id)).toBe(true));
  expect(phone.received.findIndex(({ tag }) => tag === id) - before).toBeLessThan(500);
});
