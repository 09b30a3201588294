import { randomUUID } from 'node:crypto';
import { inEnglish, timelineKindNames } from '@hearth/contracts';
import {
  addHome,
  borrowPortal,
  caseOf,
  day,
  openWithReason,
  prescribe,
  sealCase,
  startThread,
} from '@hearth/testing';

let portal, field, admin, foster, kinship, mateo, ofHome, ofMateo;
beforeAll(async () => {
  portal = await borrowPortal();
  [field, admin, foster, kinship] = await Promise.all(
    ['field', 'admin', 'foster', 'kinship'].map((login) => portal.as(login)),
  );
  mateo = await portal.childId('Mateo');
  ofHome = `/providers/${foster.session.providerId}/timeline`;
  ofMateo = `/child/${mateo}/timeline`;
});
afterAll(() => portal.stop());

async function entries(who, path, query = 'pageSize=100') {
  const all = [];
  for (let before = ''; before !== null;) {
    const page = await who.read(`${path}?${query}${before && `&before=${before}`}`);
    expect(page.unavailable).toEqual([]);
    all.push(...page.items);
    before = page.next;
  }
  return all;
}

const inWords = ({ title, detail }) =>
  [title, detail].flatMap((one) => (one ? inEnglish(one.text, one.values) : [])).join(' / ');

const told = async (who, path, kind = '') =>
  (await entries(who, path, `pageSize=100${kind && `&kind=${kind}`}`)).map(inWords);

async function newChild(name) {
  const id = randomUUID();
  const number = `C-${id.slice(0, 6)}`;
  await field.post('/children/children', { id, number, name, birthDate: '2018-03-04' });
  return { ...caseOf(admin, id), number, timeline: `/child/${id}/timeline` };
}

test('pages have every entry once, the newest first, also while more arrive', async () => {
  const first = await field.read(`${ofHome}?pageSize=60`);
  const top = await field.read(`${ofHome}?pageSize=7`);
  await startThread(foster);
  const paged = [...top.items];
  for (let { next } = top; paged.length < 60 && next;) {
    const page = await field.read(`${ofHome}?pageSize=7&before=${next}`);
    paged.push(...page.items);
    next = page.next;
  }
  expect(paged.slice(0, 60)).toEqual(first.items);
  expect(new Set(first.items.map(({ id }) => id)).size).toBe(first.items.length);
  const instants = first.items.map(({ at }) => at);
  expect(instants).toEqual(instants.toSorted().toReversed());
  expect((await field.get(`${ofHome}?before=';--`)).status).toBe(400);
});

test('a kind has just its own entries', async () => {
  const all = await entries(admin, ofHome);
  for (const kind of timelineKindNames)
    expect(await entries(admin, ofHome, `pageSize=100&kind=${kind}`)).toEqual(
      all.filter((entry) => entry.kind === kind),
    );
  expect(all.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
      'placements',
      'forms',
      'messages',
      'payments',
      'training',
      'licensing',
    ]),
  );
});

test('a move reads in its order, and a stay that was a mistake or is to come does not show', async () => {
  const child = await newChild('Tavi Quill');
  await child.place(foster, { beginDate: day(-3) });
  const move = await child.place(kinship);
  await child.book(foster, 5, 6);
  const stays = async () =>
    (await entries(admin, child.timeline, 'kind=placements')).map((one) => [
      inWords(one),
      one.day,
      one.providerId,
    ]);
  const placed = ['Tavi Quill was placed', day(-3), foster.session.providerId];
  expect(await stays()).toEqual([
    ['Tavi Quill was placed', day(0), kinship.session.providerId],
    ["Tavi Quill's placement ended", day(0), foster.session.providerId],
    placed,
  ]);
  await child.undo(move.id);
  expect(await stays()).toEqual([placed]);
  const ofKinship = await told(admin, `/providers/${kinship.session.providerId}/timeline`);
  expect(ofKinship.filter((line) => line.includes('Tavi'))).toEqual([]);
});

test('a refused dose shows, and one that was given does not', async () => {
  const order = await prescribe(field, mateo, {
    medication: 'Zorvex',
    asNeeded: true,
    beginDate: day(-1),
  });
  expect((await order.give(foster, { reason: 'Headache' })).status).toBe(204);
  expect((await order.give(foster, { outcome: 'Refused', reason: 'Spat it out' })).status).toBe(
    204,
  );
  for (const path of [ofHome, ofMateo])
    expect(
      (await told(field, path, 'medication')).filter((line) => line.includes('Zorvex')),
    ).toEqual([expect.stringMatching(/^A dose was refused \/ Mateo.*, Zorvex, /)]);
});

test("a day's changes to a section are one entry, and a voided training goes", async () => {
  const { id, path, add } = await addHome(field);
  const timeline = `/providers/${id}/timeline`;
  await add('pets', { pet: 'Hen', quantity: 1 });
  await add('pets', { pet: 'Goat', quantity: 1 });
  expect((await told(field, timeline, 'changes')).filter((line) => line.includes('Pets'))).toEqual([
    expect.stringMatching(/^Added to: Pets \/ By \w/),
  ]);
  const course = await add('training', { name: 'Safe sleep', units: 2.5, date: day(-40) });
  expect(await entries(field, timeline, 'kind=training')).toMatchObject([
    { day: day(-40), detail: { values: { title: 'Safe sleep', hours: 2.5 } } },
  ]);
  await field.patch(`${path}/training/${course.id}`, { version: 1, voidReason: 'Not attended' });
  expect(await told(field, timeline, 'training')).toEqual([]);
});

test.each(['contracts', 'it'])('%s is told of no child, message or check', async (login) => {
  await startThread(foster, { description: 'Mateo slept badly' });
  const all = await entries(await portal.as(login), ofHome);
  expect(all.map(({ kind }) => kind)).toContain('payments');
  expect(all.filter(({ kind }) => /placements|visits|notes|forms|medication/.test(kind))).toEqual(
    [],
  );
  expect(JSON.stringify(all)).not.toMatch(/Mateo|checklist/);
});

test('outside the caseload, a worker gets only what is about a child whom they have opened', async () => {
  const outsider = await portal.as('relief');
  await admin.send('DELETE', `/team/${field.session.id}/absence`);
  await startThread(foster, { description: 'Between us' });
  expect((await told(outsider, ofHome)).join()).not.toMatch(/Mateo|Between us/);
  expect((await outsider.get(ofMateo)).status).toBe(403);
  await openWithReason(outsider, mateo);
  const opened = (await told(outsider, ofHome)).join();
  expect(opened).toMatch(/Mateo/);
  expect(opened).not.toMatch(/Between us/);
});

test('a sealed child does not exist, and an auditor reads nothing of another home', async () => {
  const child = await newChild('Wren Lark');
  await child.place(kinship, { beginDate: day(-3) });
  await child.place(foster);
  const homes = (await entries(await portal.as('auditor'), child.timeline)).flatMap(
    (one) => one.providerId ?? [],
  );
  expect([...new Set(homes)]).toEqual([foster.session.providerId]);

  await startThread(foster, { description: 'Wren is asleep' });
  expect((await told(field, ofHome)).join()).toMatch(/Wren/);
  const seal = await sealCase(admin, child.number);
  expect((await told(field, ofHome)).join()).not.toMatch(/Wren/);
  expect((await field.get(child.timeline)).status).toBe(404);
  expect((await field.get(`/forms/timeline?childId=${child.id}`)).status).toBe(404);
  expect((await told(admin, ofHome)).join()).toMatch(/Wren/);
  await seal.lift();
});

test("reading a child's timeline is audited once, also by way of a service", async () => {
  const { id, timeline } = await newChild('Odo Fenn');
  const reads = async ({ session }) =>
    (
      await portal.query(
        `SELECT FROM shared.audit WHERE action = 'child.read' AND section = 'timeline' AND child_id = $1 AND actor_id = $2`,
        [id, session.id],
      )
    ).length;
  await field.read(timeline);
  await admin.read(`/children/timeline?childId=${id}`);
  expect([await reads(field), await reads(admin)]).toEqual([1, 1]);
});
