import { randomUUID } from 'node:crypto';
import { together } from '@hearth/children-contract';
import { addMonths } from '@hearth/contracts';
import { borrowPortal, calendarOf, caseOf, day, queueOf, sealCase } from '@hearth/testing';

let portal, field, foster, kinship, mateo, sofia, own, sisters, workers;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  [mateo, sofia] = [await portal.childId('Mateo'), await portal.childId('Sofía')];
  [own, sisters] = [calendarOf(foster, mateo), calendarOf(foster, sofia)];
  workers = calendarOf(field, mateo);
  await portal.query('DELETE FROM children.appointments; DELETE FROM shared.notices');
});
afterEach(() => portal.stop());

const agendaOf = ({ session }, who) => who.read(`/children/providers/${session.providerId}/agenda`);
const onAgenda = async (family, who = family) =>
  (await agendaOf(family, who)).entries.filter(({ kind }) => kind !== 'Court');
const told = async ({ session }) =>
  (
    await portal.query(
      `SELECT title ->> 'text' AS text FROM shared.notices WHERE user_id = $1 AND kind = 'calendar' ORDER BY created_at`,
      [session.id],
    )
  ).map(({ text }) => text.replace('An appointment or visit ', ''));
const refusal = async (call) => {
  const { status, body } = await call;
  return body.errors?.[0].message ?? status;
};
/** Each entry as its days from today, and one more of its values. */
const laidOut = async (calendar, name) =>
  (await calendar.entries()).map(
    (entry) => `${(Date.parse(entry.date) - Date.parse(day(0))) / 86_400_000} ${entry[name]}`,
  );
const todosOf = async (family) =>
  (await family.read(`/providers/${family.session.providerId}/todos`)).items
    .filter(({ kind }) => kind === 'calendar')
    .map(({ title }) => title.text);
const formsOf = ({ session }) => `/forms/providers/${session.providerId}`;
const offeredTo = async (family) => (await family.read(`${formsOf(family)}/calendar-trips`)).items;
const claim = (family, { date, childIds, purpose }) =>
  family.post(`${formsOf(family)}/mileage`, {
    ...{ id: randomUUID(), memberId: family.session.memberId },
    trips: [{ date, childIds, purpose, from: 'Wichita, KS', to: 'Salina, KS', miles: 90 }],
  });

const words = {
  who: 'Grace Okafor',
  place: 'The Okafor home',
  driver: 'Samuel',
  notes: 'Ask Grace',
};
const weekly = (until) => ({ time: '15:30', repeats: true, until: day(until) });

test('siblings get one visit, once, and the other side is told', async () => {
  const visit = { id: randomUUID(), time: '15:30', driver: 'Grace', siblingIds: [sofia] };
  expect([(await own.add(1, visit)).status, (await own.add(1, visit)).status]).toEqual([204, 204]);
  expect(together(await onAgenda(foster))).toMatchObject([
    [{ childId: mateo }, { childId: sofia }],
  ]);
  expect([await told(field), await told(foster)]).toEqual([['was added'], []]);
  expect(await refusal(workers.add(1, { time: '15:30' }))).toMatch(/^Mateo already has this/);
  expect(await refusal(own.add(2, { siblingIds: [await portal.childId('Ava')] }))).toBe(404);

  await workers.change(1, { time: '16:00' });
  expect([await laidOut(sisters, 'time'), await told(foster)]).toEqual([
    ['1 16:00'],
    ['has changed'],
  ]);
  expect(await refusal(own.change(1, { time: '17:00', version: 1 }))).toBe(409);
  await own.mark(1, 'Canceled', { alongWith: [] });
  expect(together(await onAgenda(foster))).toHaveLength(2);
});

test("the agenda has the coming days, and then each child's next appointment and court date", async () => {
  for (const days of [-2, -1, 8, 9, 10]) await own.add(days);
  const { entries } = await agendaOf(foster, foster);
  expect(entries.map(({ kind, date }) => (kind === 'Court' ? kind : date))).toEqual([
    ...[day(-1), day(8), day(9)],
    'Court',
  ]);
});

test('a series changes from a day on, keeps its moved and canceled days, and never its past', async () => {
  await own.add(-14, { ...weekly(28), driver: 'Grace', siblingIds: [sofia] });
  await own.change(14, { date: day(15) });
  await own.mark(21, 'Canceled');
  await own.change(7, { driver: 'Samuel', andLater: true, until: day(35) });
  const drivers = [
    '-14 Grace',
    '-7 Grace',
    '0 Grace',
    '7 Samuel',
    '15 Samuel',
    '21 Samuel',
    '28 Samuel',
    '35 Samuel',
  ];
  expect([await laidOut(own, 'driver'), await laidOut(sisters, 'driver')]).toEqual([
    drivers,
    drivers,
  ]);
  expect((await own.on(21)).attendance).toBe('Canceled');
  expect(await refusal(own.change(-7, { driver: 'Ed', andLater: true }))).toMatch(/from today on/);
  expect(await refusal(own.remove(-7, { andLater: true }))).toMatch(/from today on/);

  await own.change(7, { date: day(6), every: 'Every 2 weeks', andLater: true });
  const moved = [...drivers.slice(0, 3), '6 Samuel', '20 Samuel', '34 Samuel'];
  expect(await laidOut(own, 'driver')).toEqual(moved);

  await own.remove(20, { andLater: true });
  expect((await laidOut(sisters, 'removed')).slice(3)).toEqual(['6 false', '20 true']);
  expect((await own.on(6)).series.until).toBe(day(6));
  await own.remove(20, { removed: false });
  expect(await laidOut(sisters, 'driver')).toEqual(moved);
});

test('attendance is corrected and undone, and its trip is offered until it is claimed', async () => {
  const offered = () => offeredTo(foster);
  await own.add(-7, { ...weekly(7), place: 'Salina', siblingIds: [sofia] });
  expect(await refusal(own.mark(7, 'Attended'))).toBe('This day has not come yet');
  await own.mark(-7, 'Missed');
  expect([await offered(), (await told(field)).at(-1)]).toEqual([[], 'was missed']);
  await own.mark(-7, 'Attended', { outcome: 'Went well' });
  await own.mark(0, 'Attended');
  await own.mark(0, null);
  expect(await refusal(own.change(-7, { date: day(2) }))).toBe('This day has not come yet');

  const [trip, ...others] = await offered();
  expect([trip.entryIds.length, others]).toEqual([2, []]);
  expect(trip).toMatchObject({ date: day(-7), to: 'Salina', purpose: 'Family visit, Salina' });
  await claim(foster, trip);
  expect(await offered()).toEqual([]);
  await own.mark(0, 'Attended');
  expect(await offered()).toMatchObject([{ date: day(0), to: 'Salina, KS', miles: 90 }]);
});

test("after a move the next home has the days, and none of the family's words until the worker passes them on", async () => {
  await own.add(-7, { ...weekly(14), ...words });
  await own.mark(-7, 'Attended', { outcome: 'Samuel stayed' });
  await own.mark(0, 'Attended');
  await portal.import(
    'appointments',
    `clientId,kind,date,time,driver\nC-2001,Doctor,${day(3)},,Samuel`,
  );
  await caseOf(field, mateo).place(kinship);
  const next = calendarOf(kinship, mateo);
  const seen = async () =>
    JSON.stringify([
      await next.read(),
      await agendaOf(kinship, kinship),
      String(await kinship.read(`${next.path}/calendar/ics`)),
      await offeredTo(kinship),
    ]);
  expect(await laidOut(next, 'withheld')).toEqual([
    '-7 true',
    '0 true',
    '3 false',
    '7 true',
    '14 true',
  ]);
  expect(await seen()).not.toMatch(/Okafor|Grace|Samuel/);
  expect(await refusal(next.mark(-7, 'Missed'))).toBe(403);
  expect([await refusal(foster.get(`${own.path}/calendar`)), await onAgenda(foster)]).toEqual([
    404,
    [],
  ]);

  const passOn = async () =>
    (await queueOf(field, 'calendar')).filter(({ title }) => title.text.startsWith('Tell'));
  expect(await passOn()).toHaveLength(1);
  await next.change(7, { time: '16:00', andLater: true, until: day(21) });
  expect((await workers.on(7)).elsewhere).toMatchObject(words);
  await workers.change(7, { place: 'Family Center', andLater: true });
  expect((await laidOut(next, 'place')).slice(3)).toEqual(
    [7, 14, 21].map((days) => `${days} Family Center`),
  );
  expect(await seen()).not.toMatch(/Okafor|Grace|Samuel/);
  expect(await passOn()).toEqual([]);
  expect(await workers.on(-7)).toMatchObject({ ...words, outcome: 'Samuel stayed' });
});

test('a respite home has the days of its stay, and no others', async () => {
  await own.add(-7, { ...weekly(14), ...words });
  await caseOf(field, mateo).book(kinship, 0, 2);
  const guest = calendarOf(kinship, mateo);
  expect(await laidOut(guest, 'place')).toEqual(['0 The Okafor home']);
  expect((await onAgenda(kinship)).map(({ date }) => date)).toEqual([day(0)]);
  expect(await refusal(guest.add(3))).toBe('Choose a day on which Mateo is with you');
  expect(await refusal(guest.add(1, weekly(8)))).toMatch(/each day by itself/);
  expect(await refusal(guest.remove(0, { andLater: true }))).toBe(403);
  const later = `${guest.path}/appointments/${(await own.on(7)).id}/removal`;
  expect(await refusal(kinship.put(later, { version: 1, removed: true }))).toBe(404);

  await guest.mark(0, 'Missed', { outcome: 'Snow' });
  expect([(await own.on(0)).outcome, await told(foster)]).toEqual(['Snow', ['was missed']]);
  await guest.mark(0, 'Attended');
  expect(await offeredTo(foster)).toHaveLength(1);
  await claim(kinship, { ...(await offeredTo(kinship))[0], purpose: 'Typed by hand' });
  expect(await offeredTo(foster)).toEqual([]);
  await own.add(5);
  await own.add(1);
  expect(await told(kinship)).toEqual(['was added']);
});

test('a sealed sibling is neither shown nor changed', async () => {
  await own.add(1, { siblingIds: [sofia] });
  const hers = await sisters.on(1);
  await sealCase(await portal.as('admin'), 'C-2002');
  expect(JSON.stringify([await workers.read(), await agendaOf(foster, field)])).not.toContain(
    sofia,
  );
  expect(await refusal(workers.remove(1, { alongWith: [hers.id] }))).toBe(404);
});

test('a check comes due by the rule, and one that was never recorded is not overdue', async () => {
  const due = async (calendar = own) =>
    (await calendar.read()).checks.map(({ dueDate }) => dueDate);
  const [{ added }] = await portal.query(
    'SELECT min(added_on)::text AS added FROM children.children',
  );
  expect([await due(), await todosOf(foster)]).toEqual([
    [addMonths(added, 12), addMonths(added, 6)],
    [],
  ]);

  await own.add(-400, { kind: 'Physical', attended: true });
  expect((await due())[0]).toBe(addMonths(day(-400), 12));
  expect(await todosOf(foster)).toEqual(['Book a physical for {{name}}']);
  expect(await queueOf(field, 'calendar')).toHaveLength(1);
  await own.add(4, { kind: 'Physical' });
  expect(await todosOf(foster)).toEqual([]);
  await own.mark(4, 'Canceled');
  expect(await todosOf(foster)).toHaveLength(1);

  const admin = await portal.as('admin');
  const [kansas] = (await admin.read('/state-rules')).items;
  await admin.put('/state-rules', { ...kansas, physicalMonths: 24, dentalMonths: null });
  expect([await due(), await todosOf(foster)]).toEqual([[addMonths(day(-400), 24)], []]);

  const wren = await portal.childId('Wren');
  await caseOf(field, wren).place(foster);
  expect(await due(calendarOf(foster, wren))).toEqual([day(30)]);
});

test("the download keeps the home's time of day across both clock changes, and has only initials", async () => {
  await own.add(1, { kind: 'Psychiatrist', time: '15:30', repeats: true });
  await own.mark(1, 'Canceled');
  const file = String(await foster.read(`${own.path}/calendar/ics`));
  const starts = [...file.matchAll(/Appointment for MR[^]*?DTSTART:(....)(..)(..)T(..)(..)/g)].map(
    ([, year, month, date, hour, minute]) =>
      new Date(`${year}-${month}-${date}T${hour}:${minute}Z`),
  );
  expect(starts).toHaveLength(52);
  const clock = { timeZone: 'America/Chicago', hourCycle: 'h23', timeStyle: 'short' };
  expect(new Set(starts.map((at) => at.toLocaleTimeString('en-US', clock)))).toEqual(
    new Set(['15:30']),
  );
  expect(new Set(starts.map((at) => at.getUTCHours())).size).toBe(2);
  expect(file).not.toMatch(/Mateo|Psych/);
});

test('an export imports back, and a line that is edited there stays in its series', async () => {
  await own.add(-7, { ...weekly(7), ...words });
  const [admin, section] = [await portal.as('admin'), '/children/sections/appointments'];
  const file = String(await admin.read(`${section}/export`));
  const imported = async (text) => (await admin.upload(`${section}/import`, 'a.csv', text)).body;
  expect(await imported(file)).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  expect(await imported(file.replaceAll('Samuel', 'Ed'))).toMatchObject({ updated: 3 });
  expect(await own.on(0)).toMatchObject({ driver: 'Ed', series: { until: day(7) } });
  const early = await imported(`clientId,kind,date,time,status\nC-2001,Doctor,${day(3)},,No show`);
  expect(early.errors).toMatchObject([{ line: 2, message: 'This day has not come yet' }]);
});
