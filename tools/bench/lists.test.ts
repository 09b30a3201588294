import { COUNTED_AHEAD, TODOS_COUNTED_AHEAD } from '@hearth/contracts';
import { eventually, startPortal } from '../testing';
import { generateAgency, signInPeople } from './agency/index.js';
import { call } from './call.js';
import { previewNewItem } from './preview.js';
import { pathFor, readsOf } from './reads.js';

const HOMES = 500;

/** The most queries that a list may take after the session's and, for staff, the one for their reach. A merged list has one for each source. */
const budgets = [
  [/\/work-queue/, 45],
  [/\/timeline/, 35],
  [/^\/conversations/, 8],
  [/\/todos/, 16],
  [/^\/search/, 12],
  [/\/matches/, 8],
  [/^\/figures$/, 13],
  [/./, 5],
];

let portal, people, admin;
beforeAll(async () => {
  portal = await startPortal({ settings: { LOG_LEVEL: 'debug' } });
  await generateAgency(portal.databaseUrl(), HOMES, 5);
  people = await signInPeople(portal.databaseUrl());
  admin = await portal.as('admin');
});
afterAll(() => portal.stop());

test('no list takes more queries than its budget, however many rows it has', async () => {
  const reads = readsOf(await admin.read('/openapi.json'));
  const calls = [];
  for (const { who, path } of reads) {
    const url = `${pathFor(path, people.family[0])}${path.includes('?') ? '&' : '?'}pageSize=50`;
    calls.push({ who, path, ...(await call(portal, people[who][0], url)) });
  }
  const logged = (msg, { requestId }) =>
    log.filter((line) => line.msg === msg && line.requestId === requestId).length;
  let log;
  await eventually(() => {
    log = portal.running.gateway.log();
    expect(logged('request', calls.at(-1))).toBeGreaterThan(0);
  });

  // The gateway and each service that it asks work a reach out for themselves.
  const ofReach = (one) =>
    one.who === 'family' || /\/(calendar|notices)$/.test(one.path)
      ? 0
      : /work-queue|^\/search|timeline|^\/conversations/.test(one.path)
        ? 5
        : one.path === '/figures'
          ? 4
          : 1;
  const counts = calls.map((one) => ({
    path: one.path,
    queries: logged('query', one) - ofReach(one),
  }));
  const budgetOf = (path) => budgets.find(([pattern]) => pattern.test(path))[1];
  expect(counts.length).toBeGreaterThan(100);
  expect(counts.filter(({ path, queries }) => queries < 1 || queries > budgetOf(path))).toEqual([]);
  expect(counts.find(({ path }) => path.endsWith('/training')).queries).toBe(1);
});

test('the preview of a template takes as many queries for many homes as for a few', async () => {
  const { answer, requestId } = await previewNewItem(portal, people.admin[0]);
  const { before, after, families } = JSON.parse(answer);
  expect(after.missing - before.missing).toBeGreaterThan(HOMES / 2);
  expect(families).toBeGreaterThan(HOMES / 2);
  const logged = (msg) =>
    portal.running.gateway.log().filter((line) => line.msg === msg && line.requestId === requestId);
  await eventually(() => expect(logged('request')).not.toEqual([]));
  expect(logged('query').length).toBeLessThanOrEqual(45);
});

test('a long list is counted some way past each page, and exactly near its end', async () => {
  const [{ all }] = await portal.query('SELECT count(*)::int AS all FROM children.children');
  const page = (number) => admin.read(`/children/children?pageSize=200&page=${number}`);
  expect(await page(1)).toMatchObject({ total: COUNTED_AHEAD, more: true });
  expect(await page(2)).toMatchObject({ total: COUNTED_AHEAD + 200, more: true });
  for (const number of [3, 7, 20]) {
    const { total, more } = await page(number);
    expect([total, more]).toEqual([all, undefined]);
  }
});

test('the work queue says which kinds have more than it counted, and pages to their end', async () => {
  const page = (number) =>
    admin.read(`/work-queue?scope=all&kind=training&pageSize=200&page=${number}`);
  const { counts, more } = await admin.read('/work-queue?scope=all');
  expect(counts.training).toBe(TODOS_COUNTED_AHEAD);
  expect(more).toContain('training');
  expect(more).not.toContain('safety');

  const pages = await Promise.all([1, 2, 3, 4, 5].map(page));
  const items = pages.flatMap((one) => one.items);
  expect(pages.at(-1).more).not.toContain('training');
  expect(new Set(items.map(({ id }) => id)).size).toBe(pages.at(-1).counts.training);
  expect(items.map(({ at }) => at)).toEqual(items.map(({ at }) => at).toSorted());
});

test("a worker's queue holds their own homes, but none that has been handed on", async () => {
  const [worker] = people.worker;
  const homes = async () => {
    const { answer } = await call(
      portal,
      worker,
      '/work-queue?scope=mine&kind=training&pageSize=200',
    );
    return [...new Set(JSON.parse(answer).items.map(({ providerId }) => providerId))];
  };
  const [handedOn, ...kept] = await homes();
  await portal.query(
    `INSERT INTO provider_records.workers (id, provider_id, name, email, begin_date)
     VALUES (gen_random_uuid(), $1, 'Another', 'another@agency.example', current_date - 2)`,
    [handedOn],
  );
  expect(kept.length).toBeGreaterThan(0);
  expect(await homes()).toEqual(kept);
});

test.each([0, 1, 2, 3])(
  'the best homes among the nearest are the best of all, for child %i',
  async (n) => {
    const { childId } = people.family[n];
    const matches = (query) => admin.read(`/children/children/${childId}/matches?${query}`);
    // The last of these pages has weighed every home, so a home that an earlier one missed would be lost.
    const pages = await Promise.all([1, 2, 3].map((page) => matches(`pageSize=200&page=${page}`)));
    const all = pages.flatMap(({ items }) => items);
    expect(new Set(all.map(({ id }) => id)).size).toBe(pages[0].total);
    expect((await matches('pageSize=5')).items).toEqual(all.slice(0, 5));
    expect((await matches('pageSize=25&page=4')).items).toEqual(all.slice(75, 100));
  },
);

test.each(['%', '_', '\\', 'a%y', '1_0'])('a search for %s takes it as text', async (search) => {
  const query = new URLSearchParams({ search });
  expect((await admin.read(`/provider-records/providers?${query}`)).total).toBe(0);
});
