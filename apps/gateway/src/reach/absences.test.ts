import { addresseesOf, borrowPortal, day, queueOf, sendAway } from '@hearth/testing';

let portal, admin, field, relief, supervisor, adminstaff, foster, mateo;

beforeEach(async () => {
  portal = await borrowPortal();
  [admin, field, relief, supervisor, adminstaff, foster] = await Promise.all(
    ['admin', 'field', 'relief', 'supervisor', 'adminstaff', 'foster'].map(portal.as),
  );
  mateo = await portal.childId('Mateo');
});
afterEach(() => portal.stop());

const opens = async (who, childId = mateo) =>
  (await who.get(`/children/children/${childId}`)).status;
const workerOf = async (who) => (await who.read(`${foster.home}/profile`)).worker;

const mailedTo = () => addresseesOf(portal, foster);

test('on its days alone, a cover has the children, the queue and the mail, and the family has their name', async () => {
  expect([await opens(relief), (await workerOf(foster)).awayUntil]).toEqual([403, null]);
  await sendAway(field, relief, 0, 2);
  expect([await opens(relief), await opens(field)]).toEqual([200, 200]);
  expect((await queueOf(relief, 'requests')).length).toBeGreaterThan(0);
  expect(await mailedTo()).toEqual([relief.session.email]);
  expect(await workerOf(foster)).toMatchObject({
    name: 'Dana Whitfield',
    awayUntil: day(2),
    cover: { name: 'Noor Haddad' },
  });
  expect((await foster.read(`${foster.home}/profile`)).answeredBy).toBe('Noor Haddad');

  const daysPass = (days) =>
    portal.query(
      'UPDATE gateway.absences SET first_day = first_day - $1::int, last_day = last_day - $1::int',
      [days],
    );
  await daysPass(2);
  expect(await opens(relief)).toBe(200);
  await daysPass(1);
  expect([await opens(relief), await mailedTo(), (await workerOf(foster)).cover]).toEqual([
    403,
    [field.session.email],
    null,
  ]);
});

test('a cover who is away passes the homes on, and one who is locked leaves them to the agency', async () => {
  await sendAway(field, relief);
  expect((await sendAway(relief, field)).body.errors[0].field).toBe('coverId');
  await sendAway(relief, adminstaff);
  expect([await mailedTo(), (await workerOf(foster)).cover.name]).toEqual([
    [adminstaff.session.email],
    'Priya Raman',
  ]);
  await admin.post(`/staff-users/${adminstaff.session.id}/lock`);
  expect(await mailedTo()).toEqual(['families@agency.example']);
  expect(
    (await supervisor.read('/team')).items.map(({ name, uncovered }) => [name, uncovered]),
  ).toEqual([
    ['Marisol Vega', false],
    ['Dana Whitfield', true],
    ['Noor Haddad', true],
  ]);
});

test("a worker arranges their own absence and a supervisor the team's, and a stale edit is refused", async () => {
  const path = `/team/${field.session.id}/absence`;
  const days = { firstDay: day(1), lastDay: day(3), coverId: supervisor.session.id };
  expect((await relief.put(path, { ...days, version: 1 })).status).toBe(404);
  expect((await supervisor.put(path, { ...days, lastDay: day(0), version: 1 })).status).toBe(400);
  expect(
    (
      await supervisor.put(path, {
        ...days,
        coverId: (await portal.as('it')).session.id,
        version: 1,
      })
    ).status,
  ).toBe(400);
  for (let tries = 0; tries < 2; tries++)
    expect((await supervisor.put(path, { ...days, version: 1 })).status).toBe(204);
  expect((await field.put(path, { ...days, lastDay: day(9), version: 1 })).status).toBe(409);
});

test("a supervisor's cover has the team's homes, and an Admin the reviews meanwhile", async () => {
  await sendAway(supervisor, relief);
  expect(await opens(relief)).toBe(200);
  expect(await queueOf(admin, 'access')).toHaveLength(1);
});
