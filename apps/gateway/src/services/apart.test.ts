import { readFileSync } from 'node:fs';
import { Client, day, files, pdfText, publish, startPortal } from '@hearth/testing';
import { unzipSync } from 'fflate';

let portal, foster;
beforeAll(async () => {
  portal = await startPortal({ apart: true });
  foster = await portal.as('foster');
});
afterAll(() => portal.stop());

test("the browser's API types match the OpenAPI document (if not: npm run client)", async () => {
  const files = await globalThis.fromSource.apiTypes(await portal.visitor().read('/openapi.json'));
  expect(Object.keys(files).length).toBeGreaterThan(6);
  for (const [path, types] of Object.entries(files)) expect(types).toBe(readFileSync(path, 'utf8'));
});

test('queries, uploads and refusals pass through to a service in its own process', async () => {
  expect((await foster.read(`${foster.home}/household?type=Child`)).total).toBe(1);
  expect((await foster.upload(`${foster.home}/files`, 'note.pdf', files.pdf)).status).toBe(201);
  expect(
    (await foster.upload(`${foster.home}/files`, 'big.pdf', Buffer.alloc(26 * 2 ** 20))).status,
  ).toBe(413);
});

test("a service in its own process follows the agency's time zone at once", async () => {
  const admin = await portal.as('admin');
  const event = { title: 'Picnic', date: '2039-01-10', beginTime: '09:00', endTime: '10:00' };
  expect((await publish(admin, 'events', event)).startsAt).toBe('2039-01-10T15:00:00.000Z');
  await admin.put('/settings', {
    ...(await admin.read('/settings')),
    timeZone: 'Pacific/Honolulu',
  });
  expect((await publish(admin, 'events', event)).startsAt).toBe('2039-01-10T19:00:00.000Z');
});

test("a service trusts neither a person's cookie nor a token that the gateway did not sign", async () => {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const unsigned = `${part({ alg: 'none' })}.${part({ caller: foster.session, aud: 'provider-records' })}.`;
  const headers = { cookie: foster.cookie, 'x-hearth-caller': unsigned };
  expect(
    (
      await new Client(portal.addresses.PROVIDER_RECORDS_URL).send(
        'GET',
        foster.home,
        undefined,
        headers,
      )
    ).status,
  ).toBe(401);
});

test('with the service down the gateway says so, and it recovers when the service is back', async () => {
  const todos = `/providers/${foster.session.providerId}/todos`;
  await portal.running['provider-records'].stop();
  expect((await foster.get(foster.home)).status).toBe(503);
  expect((await foster.get('/health')).status).toBe(503);
  const partial = await foster.read(todos);
  expect(partial.unavailable).toEqual(['provider-records']);
  expect(partial.items.map(({ kind }) => kind)).toContain('court');
  expect((await foster.get('/session')).status).toBe(200);
  const figures = await (await portal.as('supervisor')).read('/figures');
  expect(figures.unavailable).toEqual(['provider-records']);
  const answered = figures.items.map(({ figure }) => figure);
  expect([answered.includes('moves'), answered.includes('open-beds')]).toEqual([true, false]);

  const timeline = await (await portal.as('field')).read(todos.replace('todos', 'timeline'));
  expect([timeline.unavailable, timeline.items.length]).toEqual([['provider-records'], 20]);

  await portal.start('provider-records');
  expect((await foster.get('/health')).status).toBe(200);
  expect((await foster.read(todos)).unavailable).toEqual([]);
});

test('a search and an audit packet name the service that is down, and have the rest', async () => {
  const admin = await portal.as('admin');
  await portal.running.children.stop();
  const found = await admin.read('/search?words=Okafor');
  expect(found.unavailable).toEqual(['children']);
  expect(found.items[0].kind).toBe('home');
  expect(JSON.stringify(portal.running.gateway.log())).not.toContain('Okafor');

  const period = `from=${day(-40)}&to=${day(0)}`;
  const zip = unzipSync(await admin.read(`/packet?homes=${foster.session.providerId}&${period}`));
  expect(Object.keys(zip).join()).toMatch(/Incident reports\/.*\.pdf/);
  expect(pdfText(zip['00 Index.pdf'])).toMatch(/Index.* Placements Missing from this packet/);
  expect((await admin.read('/packet/progress')).run.lost).toBeGreaterThanOrEqual(2);
  await portal.start('children');
});
