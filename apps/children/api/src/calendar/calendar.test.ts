import { randomUUID } from 'node:crypto';
import { barredAt, together } from '@hearth/children-contract';
import { addMonths } from '@hearth/contracts';
import {
  borrowPortal,
  calendarOf,
  caseOf,
  day,
  queueOf,
  sealCase,
  unreadOf,
} from '@hearth/testing';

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
  return body?.errors?.[0].message ?? status;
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
const passOn = async () =>
  (await queueOf(field, 'calendar')).filter(({ title }) => title.text.startsWith('Pass on'));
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
    '-7 who,place,notes',
    '0 who,place,notes',
    '3 ',
    '7 who,place,notes',
    '14 who,place,notes',
  ]);
  expect(await seen()).not.toMatch(/Okafor|Grace|Samuel/);
  expect(await refusal(next.mark(-7, 'Missed'))).toBe(403);
  expect([await refusal(foster.get(`${own.path}/calendar`)), await onAgenda(foster)]).toEqual([
    404,
    [],
  ]);

  expect(await passOn()).toHaveLength(1);
  await next.change(7, { time: '16:00', andLater: true, until: day(21) });
  expect((await workers.on(7)).elsewhere).toMatchObject(words);
  await workers.change(7, { place: 'Family Center', andLater: true });
  expect((await laidOut(next, 'place')).slice(3)).toEqual(
    [7, 14, 21].map((days) => `${days} Family Center`),
  );
  expect(await seen()).not.toMatch(/Okafor|Grace|Samuel/);
  expect([(await next.on(21)).withheld, (await passOn()).length]).toEqual([['who', 'notes'], 1]);
  await next.change(7, { nothingMore: true, andLater: true });
  await workers.change(7, { who: 'Elena', andLater: true });
  expect([(await next.on(7)).withheld, (await passOn()).length]).toEqual([['notes'], 1]);
  await workers.change(7, { nothingMore: true, andLater: true });
  expect([(await next.on(21)).withheld, await passOn()]).toEqual([[], []]);
  expect(await seen()).not.toMatch(/Okafor|Grace|Samuel/);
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
  expect([(await guest.on(0)).ownHomesPlan, (await own.on(0)).ownHomesPlan]).toEqual([true, false]);
  await guest.mark(0, 'Attended');
  await own.mark(0, 'Attended', { outcome: 'Late' });
  expect([await offeredTo(foster), await offeredTo(kinship)]).toEqual([[], []]);
  await guest.change(0, { driver: 'Me' });
  expect([await offeredTo(foster), (await offeredTo(kinship)).length]).toEqual([[], 1]);
  await claim(kinship, { ...(await offeredTo(kinship))[0], purpose: 'Typed by hand' });
  expect(await offeredTo(kinship)).toEqual([]);
  await own.add(5);
  await own.add(1);
  expect(await told(kinship)).toEqual(['was added']);
});

test("a sealed home's words are closed to other staff after the child has left it", async () => {
  await own.add(-7, { ...weekly(7), ...words });
  await own.mark(-7, 'Attended', { outcome: 'Samuel stayed' });
  await caseOf(field, mateo).place(kinship);
  const admin = await portal.as('admin');
  await sealCase(
    admin,
    (await foster.read(`/provider-records/providers/${foster.session.providerId}/profile`)).number,
  );
  await workers.change(7, { place: 'Family Center' });
  const seen = [
    await workers.read(),
    await agendaOf(kinship, field),
    String(await field.read(`${workers.path}/calendar/ics`)),
    await queueOf(field, 'calendar'),
    await portal.query(
      `SELECT details FROM shared.audit WHERE section = 'appointments' AND provider_id = $1`,
      [kinship.session.providerId],
    ),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/Okafor|Grace|Samuel/);
  expect(await refusal(workers.mark(-7, 'Missed'))).toBe(403);
  expect(await calendarOf(admin, mateo).on(-7)).toMatchObject({
    ...words,
    outcome: 'Samuel stayed',
  });
});

test('a home has its words back when a move is undone, and a first home reads what staff wrote', async () => {
  await own.add(3, words);
  const his = caseOf(field, mateo);
  const move = await his.place(kinship);
  await workers.change(3, { who: 'Elena', place: 'Center' });
  await workers.change(3, { place: 'Family Center' });
  await his.undo(move.id);
  expect([await own.on(3), await passOn()]).toMatchObject([{ ...words, withheld: [] }, []]);

  const wren = await portal.childId('Wren');
  const plan = { who: 'Dr. Cole', driver: 'Dana', notes: 'Nothing to eat after midnight' };
  await calendarOf(field, wren).add(3, plan);
  await caseOf(field, wren).place(foster);
  expect([await calendarOf(foster, wren).on(3), await passOn()]).toMatchObject([
    { ...plan, withheld: [] },
    [],
  ]);
});

test("what a respite home wrote stays with the child's own home on another day, and goes no further", async () => {
  await caseOf(field, mateo).book(kinship, 0, 2);
  await calendarOf(kinship, mateo).add(1, words);
  await own.change(1, { date: day(5), repeats: true, until: day(12) });
  const kept = { ...words, withheld: [] };
  expect([await own.entries(), await passOn()]).toMatchObject([[kept, kept], []]);
  const homes = await portal.query(
    `SELECT DISTINCT written_for ->> 'who' AS id FROM children.appointments`,
  );
  expect(homes).toEqual([{ id: kinship.session.providerId }]);
});

test('a series that is moved to another weekday takes its tick and its last day along', async () => {
  const nameOf = (days) =>
    new Date(day(days)).toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' });
  await own.add(1, { ...weekly(15), weekdays: [nameOf(1)] });
  await own.change(8, { date: day(9), andLater: true });
  expect((await own.entries()).map(({ date }) => date)).toEqual([1, 9, 16].map(day));
  expect((await own.on(16)).series.weekdays).toEqual([nameOf(9)]);
});

test("nothing is saved over a sibling's entry that someone else has changed", async () => {
  await own.add(0, { siblingIds: [sofia] });
  const alongWith = [{ id: (await sisters.on(0)).id, version: 1 }];
  await calendarOf(field, sofia).mark(0, 'Missed', { outcome: 'Refused to go', alongWith: [] });
  expect([
    await refusal(own.mark(0, 'Attended', { alongWith })),
    await refusal(own.change(0, { time: '16:00', alongWith })),
    await refusal(own.remove(0, { alongWith })),
  ]).toEqual([409, 409, 409]);
  expect([await own.on(0), await sisters.on(0)]).toMatchObject([
    { version: 1 },
    { attendance: 'Missed' },
  ]);
});

test('a late answer holds unless the entry was moved or marked otherwise', async () => {
  await own.add(0);
  const path = `${own.path}/appointments/${(await own.on(0)).id}/answer`;
  const answer = (attendance, date = day(0)) =>
    refusal(foster.put(path, { date, was: null, attendance }));
  await workers.change(0, { notes: 'Bring a coat' });
  expect([await answer('Attended', day(-1)), await answer('Attended')]).toEqual([409, 204]);
  await workers.mark(0, 'Attended', { outcome: 'Went well' });
  expect([await answer('Attended'), await answer('Missed')]).toEqual([204, 409]);
  expect(await own.on(0)).toMatchObject({ attendance: 'Attended', outcome: 'Went well' });
});

test('a trip is for the home that had the child, if one of its household drove', async () => {
  const drivers = [
    'sam',
    'Mrs. Okafor',
    'Dana or Grace',
    'We do',
    'Dana',
    'Grace Miller',
    "Grace's sister",
  ];
  for (const [index, driver] of drivers.entries())
    await own.add(-1 - index, { driver, attended: true });
  await own.add(0, { driver: 'Grace' });
  await caseOf(field, mateo).place(kinship);
  await calendarOf(kinship, mateo).mark(0, 'Attended');
  const daysOf = async (family) => (await offeredTo(family)).map(({ date }) => date);
  expect([await daysOf(foster), await daysOf(kinship)]).toEqual([
    [-1, -2, -3, -4].map(day),
    [day(0)],
  ]);
  const drivenThere = { date: day(0), childIds: [mateo], purpose: 'Moving day' };
  expect((await claim(foster, drivenThere)).status).toBe(201);
  expect(await daysOf(kinship)).toEqual([day(0)]);

  expect((await claim(kinship, drivenThere)).status).toBe(201);
  const [{ id }] = (await kinship.read(`${formsOf(kinship)}/mileage`)).items;
  const admin = await portal.as('admin');
  const { trips } = await admin.read(`${formsOf(kinship)}/mileage/${id}/claim`);
  expect(trips[0].flags).toContainEqual({
    text: 'Another home has claimed a trip for the same child on this day',
  });
});

test('a barred person is pointed out, however they are named', async () => {
  const [{ barred }, date] = [await sisters.read(), day(1)];
  const warns = (who, more) =>
    barredAt({ kind: 'Family visit', date, who, driver: null, ...more }, barred).length > 0;
  const named = ['Victor Salas', 'mom and víctor', 'Mr. Salas', "her mother's former partner"];
  expect(
    [...named, 'Elena, their mother', 'Ana Salas', 'Victoria'].filter((who) => warns(who)),
  ).toEqual(named);
  expect([
    warns('Dr. Victor Cole', { kind: 'Doctor' }),
    warns(null, { driver: 'Victor' }),
    warns('Victor', { date: day(-200) }),
  ]).toEqual([false, true, false]);
  expect((await own.read()).barred).toEqual([]);
});

test('a second doctor on one day is asked for a time', async () => {
  await own.add(1, { kind: 'Doctor', who: 'Dr. Cole' });
  expect(await refusal(own.add(1, { kind: 'Doctor', who: 'Dr. Ito' }))).toMatch(/add a time/);
  expect(await refusal(own.add(1, { kind: 'Doctor', who: 'Dr. Ito', time: '09:00' }))).toBe(204);
});

test('a sealed sibling is neither shown nor changed', async () => {
  await own.add(1, { siblingIds: [sofia] });
  const hers = await sisters.on(1);
  await sealCase(await portal.as('admin'), 'C-2002');
  expect(JSON.stringify([await workers.read(), await agendaOf(foster, field)])).not.toContain(
    sofia,
  );
  expect(await refusal(workers.remove(1, { alongWith: [{ id: hers.id, version: 1 }] }))).toBe(404);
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

test('an import tells a home once of days to come, and not of past ones', async () => {
  const admin = await portal.as('admin');
  async function toldOfImport(...days) {
    const file = [
      'clientId,kind,date,time',
      ...days.map((one) => `C-2001,Physical,${day(one)},09:00`),
    ];
    await admin.upload('/children/sections/appointments/import', 'a.csv', file.join('\n'));
    return (await unreadOf(foster)).filter((one) => /appointment or visit has changed/.test(one));
  }
  expect(await toldOfImport(-20)).toHaveLength(0);
  expect(await toldOfImport(20, 21)).toHaveLength(1);
});
