import { addDays, addMonths, inEnglish } from '@hearth/contracts';
import { borrowPortal, day, sealCase, visitsOf, withoutVisits } from '@hearth/testing';

let portal, field, admin, visits, providerId, mateo, sister;
const say = ({ text, values }) => inEnglish(text, values);
const monthStart = (months = 0) => addMonths(`${day(0).slice(0, 7)}-01`, months);

/** In place of all stays: Mateo's and his sister's, in the one home. */
async function stays(...spans) {
  await portal.query(`UPDATE children.placements SET mistaken = true`);
  for (const [childId, begin, end, kind = 'Primary'] of spans)
    await portal.query(
      `INSERT INTO children.placements (id, child_id, provider_id, kind, begin_date, end_date)
       VALUES (gen_random_uuid(), $1, $2, $3, $4, $5)`,
      [childId, providerId, kind, begin, end],
    );
}
const rule = (set) => portal.query(`UPDATE shared.state_rules SET ${set}`);
const counted = async (month, who = admin) =>
  (await who.read(`/forms/figures/rows?figure=visits-on-time&month=${month}`)).items
    .map(({ title, amount }) => `${amount} ${say(title).replace(/^(Mateo|Ava) \S+?(?=,| )/, '$1')}`)
    .sort();
const due = async (who = field) => (await who.read('/work-queue?kind=unseen')).items;

beforeEach(async () => {
  portal = await borrowPortal();
  [field, admin] = await Promise.all(['field', 'admin'].map((login) => portal.as(login)));
  ({ providerId } = (await portal.as('foster')).session);
  await withoutVisits(portal);
  visits = visitsOf(providerId);
  [mateo, sister] = [await portal.childId('Mateo'), await portal.childId('Ava')];
});
afterEach(() => portal.stop());

test('a month owes a visit for each child who lived there through its last week, and one to their home', async () => {
  await stays(
    [mateo, '2025-01-25', '2025-03-28'],
    [mateo, '2025-03-28', '2025-04-29'],
    [sister, '2025-01-26', '2025-02-28'],
    [sister, '2025-04-20', '2025-05-02', 'Respite'],
  );
  await visits.visit(field, { date: '2025-01-31' });
  await visits.visit(field, { date: '2025-02-01', seenAlone: [mateo], seenWithOthers: [sister] });
  await visits.visit(field, { date: '2025-03-31', place: 'At school or day care' });
  await visits.note(field, { date: '2025-03-05', about: [mateo] });

  expect(await counted('2025-01')).toEqual([
    '1 Mateo, seen Jan 31, 2025',
    '1 The home, visited Jan 31, 2025',
  ]);
  expect(await counted('2025-02')).toEqual([
    '0 Ava was not seen alone',
    '1 Mateo, seen Feb 1, 2025',
    '1 The home, visited Feb 1, 2025',
  ]);
  expect(await counted('2025-03')).toEqual([
    '0 No visit in the home',
    '1 Mateo, seen Mar 31, 2025',
  ]);
  expect(await counted('2025-04')).toEqual([]);

  const packet = await admin.read(`${visits.home}/packet?from=2025-01-15&to=2025-06-30`);
  const { entries, missing } = packet.items.find(({ name }) => name === 'visits');
  expect(entries.map(({ date }) => date)).toEqual(['2025-01-31', '2025-02-01', '2025-03-31']);
  expect(missing.slice(0, 3).map(({ title, detail }) => `${say(title)}: ${say(detail)}`)).toEqual([
    expect.stringMatching(/^Ava .* was not seen alone: Feb 1, 2025 to Feb 28, 2025$/),
    'No visit in the home: Mar 1, 2025 to Mar 31, 2025',
    expect.stringMatching(/^Visit V-\d+ has not been approved: Jan 31, 2025$/),
  ]);

  await rule('seen_alone_from_age = 99');
  expect(await counted('2025-02')).toContain('1 Ava, seen Feb 1, 2025');
  await rule('home_visit_months = 3, child_visit_months = 0');
  expect([await counted('2025-02'), await counted('2025-03')]).toEqual([
    [],
    ['1 The home, visited Jan 31, 2025'],
  ]);
});

test('the queue has a home until it and each child are seen, and it is overdue if last month was missed', async () => {
  await stays([mateo, monthStart(-3), null], [sister, monthStart(-3), null]);
  const monthsEnd = addDays(monthStart(1), -1);
  const [first] = await due();
  expect(say(first.detail)).toMatch(/^Ava .*, Mateo/);
  expect(day(first.days)).toBe(monthsEnd);

  await visits.visit(field, { date: monthStart(-1), seenAlone: [mateo], notSeen: [sister] });
  expect(day((await due())[0].days)).toBe(addDays(monthStart(), -1));
  await visits.visit(field, { seenAlone: [sister], seenWithOthers: [mateo] });
  expect((await due()).map(({ detail, days }) => [say(detail), day(days)])).toEqual([
    [expect.stringMatching(/^Mateo \S+$/), monthsEnd],
  ]);
  expect((await field.read(`${visits.home}/visits-owed`)).items).toMatchObject([
    { childId: null, dueDate: monthsEnd, seenOn: day(0) },
    { childId: sister, seenOn: day(0) },
    { childId: mateo, seenOn: null, missed: false },
  ]);

  await sealCase(admin, 'C-2001');
  expect(await due()).toEqual([]);
  expect((await counted(day(0).slice(0, 7), field)).join()).not.toContain('Mateo');
});

describe('a changed rule', () => {
  async function change(changes) {
    const [rules] = (await admin.read('/state-rules')).items;
    return admin.put('/state-rules', { ...rules, ...changes });
  }
  const earlier = async () =>
    (await admin.read('/state-rules')).earlier.map(({ value, changedOn }) => [value, changedOn]);
  async function missed() {
    const packet = await admin.read(`${visits.home}/packet?from=2025-01-01&to=2025-06-30`);
    const { missing } = packet.items.find(({ name }) => name === 'visits');
    return missing
      .filter(({ title }) => say(title) === 'No visit in the home')
      .map(({ detail: { values } }) => `${values.from.slice(5, 7)}-${values.to.slice(5, 7)}`);
  }
  async function seenWithOthers(visit) {
    const sent = await visits.visit(field, { ...visit, seenAlone: [], seenWithOthers: [mateo] });
    expect(sent.status).toBe(201);
  }
  const monthly = ['01-01', '02-02', '03-03', '04-04', '05-05', '06-06'];
  beforeEach(() => stays([mateo, '2024-01-01', null]));

  test('leaves the past alone, however often it changes on a day, unless it is a correction', async () => {
    await change({ homeVisitMonths: 2 });
    await change({ homeVisitMonths: 6 });
    await change({ homeVisitMonths: 3, change: 'correction' });
    expect([await earlier(), await missed()]).toEqual([[[1, day(0)]], monthly]);
    await change({ homeVisitMonths: 1 });
    expect(await earlier()).toEqual([]);

    await change({ homeVisitMonths: 3, change: 'correction' });
    expect([await earlier(), await missed()]).toEqual([[], ['01-03', '04-06']]);
    for (const wrong of [{ changedOn: day(1) }, { changedOn: day(0), change: 'correction' }])
      expect((await change({ homeVisitMonths: 1, ...wrong })).body.errors).toMatchObject([
        { field: 'changedOn' },
      ]);
  });

  test('holds for the periods that end on or after its first day', async () => {
    await change({ homeVisitMonths: 3, changedOn: '2025-02-15' });
    expect(await missed()).toEqual(['01-01', '01-03', '04-06']);
    await change({ homeVisitMonths: 1, changedOn: '2025-05-31' });
    expect(await missed()).toEqual(['01-01', '01-03', '05-05', '06-06']);
    await admin.send(
      'DELETE',
      '/state-rules/earlier?state=KS&rule=homeVisitMonths&changedOn=2025-05-31',
    );
    expect(await missed()).toEqual(monthly);

    await seenWithOthers({ date: '2025-01-10' });
    await change({ seenAloneFromAge: 99 });
    expect(await counted('2025-01')).toEqual([
      '0 Mateo was not seen alone',
      '1 The home, visited Jan 10, 2025',
    ]);
  });

  test('makes nothing overdue that last month did not ask for', async () => {
    await seenWithOthers({ date: monthStart(-1), place: 'At school or day care' });
    await rule('home_visit_months = 0, seen_alone_from_age = 99');
    await change({ homeVisitMonths: 1, seenAloneFromAge: null });
    expect((await field.read(`${visits.home}/visits-owed`)).items).toMatchObject([
      { childId: null, missed: false },
      { childId: mateo, alone: true, missed: false },
    ]);
  });
});

test('a state rule counts only months that divide a year', async () => {
  const [{ timeZones: _, ...rules }] = (await admin.read('/state-rules')).items;
  expect(rules).toMatchObject({ homeVisitMonths: 1, childVisitMonths: 1, seenAloneFromAge: null });
  const refusal = await admin.put('/state-rules', { ...rules, childVisitMonths: 5 });
  expect(refusal.body.errors).toMatchObject([{ field: 'childVisitMonths' }]);
  expect((await admin.put('/state-rules', { ...rules, childVisitMonths: 6 })).status).toBe(204);
});
