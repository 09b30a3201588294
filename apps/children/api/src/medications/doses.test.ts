import { randomUUID } from 'node:crypto';
import { slotsOn } from '@hearth/children-contract';
import { instantOf } from '@hearth/contracts';
import {
  borrowPortal,
  caseOf,
  day,
  dosesOf,
  giving,
  hoursAgo,
  pdfText,
  prescribe,
  queueOf,
  unreadOf,
} from '@hearth/testing';

let portal, field, foster, kinship, mateo, tramex;
const ZONE = 'America/Chicago';
const label = { medication: 'Tramex', strength: '2 mg', dosage: '1 tablet' };
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  mateo = await portal.childId('Mateo');
  tramex = await prescribe(field, mateo, { ...label, times: '20:00, 08:00', psychotropic: true });
  await portal.query('DELETE FROM shared.notices');
});
afterEach(() => portal.stop());

const evening = (days = -1, time = '20:05') => ({
  due: { date: day(days), time: '20:00' },
  at: instantOf(day(days), time, ZONE).toISOString(),
});
const inHome = ({ session }) => `/children/providers/${session.providerId}/children/${mateo}`;
const chartOf = async (family) =>
  (await family.read(dosesOf(family))).children.find(({ id }) => id === mateo);
const entries = async (family = foster) =>
  (await chartOf(family)).doses.filter(({ medication }) => medication === 'Tramex');
const dueOn = async (days) =>
  slotsOn(await chartOf(foster), day(days), ZONE)
    .slots.filter(({ order }) => order.medication === 'Tramex')
    .map(({ order, time }) => `${order.strength} ${time}`);
const correct = (who, id, more) =>
  who.post(`${dosesOf(who)}/${id}/addenda`, { id: randomUUID(), text: 'My slip', ...more });
const undo = (who, id) => who.post(`${dosesOf(who)}/${id}/undo`);
const TWICE = 'A dose may have been given twice';

test('a dose keeps when it was given and by whom, and sent twice is one', async () => {
  const { id, status } = await tramex.give(foster, evening());
  const again = await tramex.give(foster, { id, ...evening() });
  expect([status, again.status]).toEqual([204, 204]);
  expect(await entries()).toMatchObject([
    { ...label, date: day(-1), time: '20:05', by: foster.session.name, double: false },
  ]);
  expect(await unreadOf(field)).toEqual([]);
});

test.each([
  [{ outcome: 'Refused' }, 'reason'],
  [{ at: hoursAgo(-1) }, 'at'],
  [{ at: hoursAgo(24 * 125) }, 'at'],
  [{ due: { date: day(-5), time: '20:00' } }, 'at'],
  [{ orderId: randomUUID() }, 'orderId'],
])('%j is refused at its field', async (more, name) =>
  expect((await tramex.give(foster, more)).body.errors).toMatchObject([{ field: name }]),
);

test('both parents record one dose: both are kept, all are told, and an undo takes it all back', async () => {
  const samuel = await portal.asMember('Samuel Okafor');
  await tramex.give(samuel, evening(-1, '20:30'));
  const { id } = await tramex.give(foster, evening());
  expect((await entries()).map(({ double }) => double)).toEqual([true, true]);
  for (const who of [foster, samuel, field]) expect(await unreadOf(who)).toEqual([TWICE]);

  expect((await undo(samuel, id)).status).toBe(403);
  await undo(foster, id);
  expect(await entries()).toMatchObject([{ by: 'Samuel Okafor', double: false }]);
  expect(await unreadOf(field)).toEqual([]);
});

test('later, a slip is struck out or corrected, and the record keeps what it said', async () => {
  const { id } = await tramex.give(foster, evening());
  await portal.query(`UPDATE children.doses SET recorded_at = now() - interval '11 minutes'`);
  await undo(foster, id);
  expect(await entries()).toMatchObject([{ voidReason: 'Recorded by mistake' }]);
  const addendum = { id: randomUUID(), mistaken: false, outcome: 'Refused' };
  await correct(foster, id, addendum);
  await correct(foster, id, addendum);
  expect(await entries()).toMatchObject([
    {
      ...{ voidReason: null, outcome: 'Refused', reason: 'My slip' },
      addenda: [{ was: { outcome: 'Given', time: '20:05' } }],
    },
  ]);
  expect(await unreadOf(field)).toEqual(['A psychotropic dose was missed or refused']);
  await correct(foster, id, { outcome: 'Given' });
  expect(await unreadOf(field)).toEqual(['A dose that needed a look has been corrected']);
});

test('an as-needed dose past its limit is recorded, and the worker hears', async () => {
  const puffs = await prescribe(field, mateo, {
    ...label,
    strength: '1 mg',
    asNeeded: true,
    leastGap: 4,
  });
  await puffs.give(foster, { at: hoursAgo(1) });
  // It was given first, and arrives second.
  expect((await puffs.give(foster, { at: hoursAgo(3) })).status).toBe(204);
  expect((await entries()).map(({ pastLimit }) => pastLimit)).toEqual([false, true]);
  expect(await unreadOf(field)).toEqual(['An as-needed dose was past its limit']);
});

describe('a changed dose', () => {
  const change = (more) => ({
    id: randomUUID(),
    version: 1,
    ...label,
    strength: '3 mg',
    times: '20:00',
    ...more,
  });

  test('ends one order and starts the next, follows a corrected day, and can be undone', async () => {
    const notices = async () =>
      (await portal.query('SELECT FROM shared.notices WHERE user_id = $1', [foster.session.id]))
        .length;
    const [body, before] = [change({ beginDate: day(2) }), await notices()];
    const [first, again] = [
      await field.post(`${tramex.path}/change`, body),
      await field.post(`${tramex.path}/change`, body),
    ];
    expect([first.status, again.body.id]).toEqual([200, body.id]);
    expect([await dueOn(1), await dueOn(2)]).toEqual([
      ['2 mg 08:00', '2 mg 20:00'],
      ['3 mg 20:00'],
    ]);
    expect(await unreadOf(foster)).toEqual(['A medication has changed']);
    expect(await notices()).toBe(before + 1);
    expect((await field.post(`${tramex.path}/change`, change({ beginDate: day(3) }))).status).toBe(
      409,
    );

    const next = tramex.path.replace(tramex.id, body.id);
    await field.patch(next, { version: 1, beginDate: day(3) });
    expect([await dueOn(2), await dueOn(3)]).toEqual([
      ['2 mg 08:00', '2 mg 20:00'],
      ['3 mg 20:00'],
    ]);
    expect((await field.post(`${next}/undo`)).status).toBe(204);
    expect(await dueOn(3)).toEqual(['2 mg 08:00', '2 mg 20:00']);
    expect((await field.post(`${next}/undo`)).status).toBe(409);
  });

  test('has one successor, and undone days later leaves those days as they were', async () => {
    const body = change({ beginDate: day(-2) });
    await field.post(`${tramex.path}/change`, body);
    await portal.query(`UPDATE children.medications SET timed_at = now() - interval '9 days'`);
    await field.post(`${tramex.path.replace(tramex.id, body.id)}/undo`);
    expect([await dueOn(-1), await dueOn(1)]).toEqual([
      ['3 mg 20:00'],
      ['2 mg 08:00', '2 mg 20:00'],
    ]);

    const { path } = await prescribe(field, mateo, { medication: 'Otherol', dosage: '1' });
    const next = (version, dosage, days) =>
      field.post(`${path}/change`, {
        id: randomUUID(),
        version,
        medication: 'Otherol',
        dosage,
        beginDate: day(days),
      });
    expect([(await next(1, '3', 5)).status, (await next(2, '2', 0)).status]).toEqual([200, 409]);
  });

  test('by an edit of its times leaves the days before alone', async () => {
    await portal.query(`UPDATE children.medications SET timed_at = now() - interval '9 days'`);
    await field.patch(tramex.path, { version: 1, times: '20:30' });
    expect([await dueOn(-1), await dueOn(0)]).toEqual([
      ['2 mg 08:00', '2 mg 20:00'],
      ['2 mg 20:30'],
    ]);
  });

  test('is pointed out to a phone that gave the old one, whose entry says what was given', async () => {
    await field.post(`${tramex.path}/change`, change({ beginDate: day(-1) }));
    await tramex.give(foster, { ...evening(), seen: label });
    expect(await entries()).toMatchObject([{ strength: '2 mg', orderChanged: true }]);
    for (const who of [foster, field])
      expect(await unreadOf(who)).toContain('A dose was given under an order that has changed');
  });
});

describe('a prescription that a family reports', () => {
  let id, request;
  beforeEach(async () => {
    id = randomUUID();
    const requests = `/children/providers/${foster.session.providerId}/requests`;
    const proposal = {
      ...label,
      strength: '4 mg',
      frequency: 'Nightly',
      times: '20:00',
      beginDate: day(-1),
      replacesId: tramex.id,
    };
    await foster.post(requests, {
      id,
      kind: 'addition',
      section: 'medications',
      childId: mateo,
      description: 'New',
      proposal,
    });
    request = `${requests}/${id}`;
  });

  test("is on the queue's Medication tab, with its child and medicine, until it is answered", async () => {
    const queued = async (kind, who = field) =>
      (await queueOf(who, kind)).filter((one) => one.id === id);
    expect(await queued('medication')).toMatchObject([
      {
        title: { values: { name: 'Mateo Rivera' } },
        detail: { values: { words: label.medication } },
        link: expect.stringContaining(id),
      },
    ]);
    expect([
      await queued('requests'),
      await queued('medication', await portal.as('relief')),
    ]).toEqual([[], []]);
    await field.post(`${request}/outcome`, { id: randomUUID(), status: 'done' });
    expect(await queued('medication')).toEqual([]);
  });

  test('takes the place of the old dose at once, and keeps its doses when accepted', async () => {
    expect(await dueOn(1)).toEqual(['4 mg 20:00']);
    await giving(mateo, id)(foster, evening());
    const { body } = await field.post(`${request}/outcome`, { id: randomUUID(), status: 'done' });
    await giving(mateo, id)(foster);
    expect(await dueOn(1)).toEqual(['4 mg 20:00']);
    const accepted = { orderId: body.rowId, orderChanged: false };
    expect(await entries()).toMatchObject([accepted, accepted]);
    expect((await field.read(tramex.path)).endDate).toBe(day(-1));
  });

  test('is the one change of its order, and a refill is no second prescription', async () => {
    const report = (proposal) =>
      foster.post(request.replace(`/${id}`, ''), {
        ...{
          id: randomUUID(),
          kind: 'addition',
          section: 'medications',
          childId: mateo,
          description: 'Again',
        },
        proposal: {
          ...label,
          strength: '4 mg',
          frequency: 'At night',
          times: '21:00',
          ...proposal,
        },
      });
    const byStaff = { id: randomUUID(), version: 1, ...label, strength: '4 mg', beginDate: day(0) };
    expect((await report({ replacesId: tramex.id })).status).toBe(409);
    expect((await field.post(`${tramex.path}/change`, byStaff)).status).toBe(409);
    expect((await report({})).body.errors).toMatchObject([{ field: 'medication' }]);

    await foster.post(`${inHome(foster)}/medication-reports/${id}/withdrawal`);
    expect(await dueOn(1)).toEqual(['2 mg 08:00', '2 mg 20:00']);
    expect(
      (await report({ replacesId: tramex.id, beginDate: day(-364) })).body.errors,
    ).toMatchObject([{ field: 'beginDate' }]);

    await caseOf(field, mateo).book(kinship, 0, 2);
    await report({ replacesId: tramex.id, frequencyNotes: 'Samuel crushes it' });
    expect(await unreadOf(kinship)).toContain('A medication has changed');
    expect(JSON.stringify(await chartOf(kinship))).not.toContain('Samuel');
  });

  test('leaves when declined, also if the family replies, and its doses stay', async () => {
    await giving(mateo, id)(foster, evening());
    await field.post(`${request}/outcome`, { id: randomUUID(), status: 'declined', text: 'No' });
    await foster.post(`${request}/replies`, { id: randomUUID(), text: 'Understood' });
    expect(await dueOn(1)).toEqual(['2 mg 08:00', '2 mg 20:00']);
    expect(await entries()).toMatchObject([{ strength: '4 mg' }]);
  });
});

test('a home gives times to a medication that has none, and corrects them until staff edit it', async () => {
  const { id, path } = await prescribe(field, mateo, { medication: 'Oldol', frequency: 'Nightly' });
  const time = async (order, version, times) =>
    (await foster.put(`${inHome(foster)}/medications/${order}/times`, { version, times })).status;
  expect([
    await time(id, 1, '20:00'),
    await time(id, 2, '21:00'),
    await time(tramex.id, 1, '09:00'),
  ]).toEqual([204, 204, 409]);
  expect((await field.patch(path, { version: 3, dosage: '5 mL' })).body).toMatchObject({
    frequency: 'Nightly',
    times: '21:00',
  });
  expect(await time(id, 4, '22:00')).toBe(409);
});

test('a respite home sees and records the doses of its stay, and neither home learns who gave the others', async () => {
  const theirs = await tramex.give(foster, {
    ...evening(),
    outcome: 'Refused',
    reason: 'Grace tried twice',
  });
  await tramex.give(foster, evening(-4));
  expect((await tramex.give(kinship)).status).toBe(404);
  await caseOf(field, mateo).book(kinship, 0, 2);
  expect((await tramex.give(kinship, evening())).status).toBe(400);
  expect((await tramex.give(kinship)).status).toBe(204);
  expect((await correct(kinship, theirs.id)).status).toBe(404);

  expect(await entries(kinship)).toMatchObject([
    { by: null, reason: null },
    { by: kinship.session.name },
  ]);
  expect((await entries(foster)).at(-1)).toMatchObject({ by: null, ours: false });
  const month = `?month=${day(-4).slice(0, 7)}`;
  const { doses } = await kinship.read(`${inHome(kinship)}/medication-record${month}`);
  expect(doses.filter(({ date }) => date < day(-2))).toEqual([]);
  const grid = await pdfText((await kinship.get(`${inHome(kinship)}/medication-grid`)).body);
  expect(grid).toContain(kinship.session.name);
  expect(grid).not.toMatch(/Grace|Okafor/);
  const audited = JSON.stringify(await (await portal.as('auditor')).read(dosesOf(foster)));
  expect(audited).toContain(foster.session.name);
  expect(audited).not.toContain(kinship.session.name);
});

test('a dose that was given before the child left still arrives', async () => {
  const child = caseOf(field, mateo);
  await child.end((await child.summary()).placementId);
  expect((await tramex.give(foster, evening())).status).toBe(204);
  expect(await chartOf(foster)).toBeUndefined();
});

test('a count follows what is given, and one that is off reaches the worker until a late dose explains it', async () => {
  const pills = await prescribe(field, mateo, {
    medication: 'Lockol',
    controlled: true,
    unitsPerDose: 0.5,
  });
  const counts = `${inHome(foster)}/medication-counts`;
  const count = (kind, quantity, id = randomUUID()) =>
    foster.post(counts, { id, orderId: pills.id, kind, quantity });
  const record = () => foster.read(`${inHome(foster)}/medication-record`);
  await count('Counted', 10);
  await pills.give(foster);
  await pills.give(foster, { outcome: 'Given elsewhere', reason: 'At school' });
  const [refill, givenOffline] = [randomUUID(), hoursAgo(0)];
  await count('Received', 300, refill);
  await foster.put(`${counts}/${refill}/voiding`, { reason: 'Mistyped' });
  expect((await record()).left[pills.id]).toBe(9.5);

  await count('Counted', 9);
  expect(await unreadOf(field)).toContain('The count of a controlled drug is off');
  await pills.give(foster, { at: givenOffline });
  expect((await record()).counts.at(-1)).toMatchObject({ quantity: 9, expected: 9 });
});

test('a signed month says so, until an entry changes', async () => {
  const { id } = await tramex.give(foster);
  const sign = () =>
    foster.post(`${inHome(foster)}/medication-signatures`, { month: day(0).slice(0, 7) });
  const grid = async () => pdfText((await foster.get(`${inHome(foster)}/medication-grid`)).body);
  await sign();
  const signed = await grid();
  expect(signed).toContain(`Signed in the portal by ${foster.session.name}`);
  expect(signed).not.toContain('corrected since');
  await correct(foster, id);
  expect(await grid()).toContain('Entries have been added or corrected since');
  await sign();
  expect((await foster.read(`${inHome(foster)}/medication-record`)).signatures).toMatchObject([
    { outdated: false },
  ]);
});

test('the queue has a consent that is missing or ends, unless the order ends first', async () => {
  const queued = async () =>
    (await queueOf(field, 'medication'))
      .filter(({ id }) => id === tramex.id)
      .map(({ title }) => title.text.split(' ')[0]);
  expect(await queued()).toEqual(['No']);
  await field.patch(tramex.path, { version: 1, consentBy: 'Judge Amos', consentUntil: day(5) });
  expect(await queued()).toEqual(['Renew']);
  await field.patch(tramex.path, { version: 2, endDate: day(6) });
  expect(await queued()).toEqual([]);
});

test('times import as people type them, and a file never rewrites a dose from the portal', async () => {
  const admin = await portal.as('admin');
  const load = async (name, file) =>
    (await admin.upload(`/children/sections/${name}/import`, 'a.csv', file)).body;
  const line = (times, prn = '') =>
    `clientId,medication,dosage,times,PRN\nC-2005,Newol,1,"${times}",${prn}`;
  expect((await load('medications', line('8, 2:00'))).errors).toHaveLength(1);
  expect((await load('medications', line('8am', 'yes'))).errors[0].message).toContain('not both');
  await load('medications', line('8:30 p.m. and 6 AM; noon/14:00'));
  expect(
    await portal.query(`SELECT times FROM children.medications WHERE medication = 'Newol'`),
  ).toEqual([{ times: '06:00, 12:00, 14:00, 20:30' }]);

  await tramex.give(foster, evening());
  for (const name of ['medications', 'doses']) {
    const file = String((await admin.get(`/children/sections/${name}/export`)).body);
    expect(await load(name, file)).toMatchObject({ errors: [], created: 0, updated: 0 });
  }
  const file = String((await admin.get('/children/sections/doses/export')).body);
  expect((await load('doses', file.replace('20:05', '20:06'))).errors[0].message).toContain(
    'addendum',
  );
});
