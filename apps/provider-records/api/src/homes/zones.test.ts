import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal, CONTENT, publish, serve } from '@hearth/testing';

let portal, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterEach(() => portal.stop());

const sectionPath = (section) => `/provider-records/sections/${section}`;
async function load(section, ...lines) {
  const { body } = await admin.upload(`${sectionPath(section)}/import`, 'a.csv', lines.join('\n'));
  expect(body.errors).toEqual([]);
  return body;
}
const addHomes = (...places) =>
  load(
    'providers',
    'number,name,type,state,county,timeZone',
    ...places.map((place, index) => `${index + 1},Pike ${index},Foster Home,${place}`),
  );
const zones = async () =>
  (
    await portal.query(
      'SELECT time_zone FROM provider_records.published_homes WHERE length(number) < 3 ORDER BY number::int',
    )
  ).map((home) => home.time_zone.split('/')[1]);
const moveOffice = async (timeZone) =>
  admin.put('/settings', { ...(await admin.read('/settings')), timeZone });

test("a home keeps the zone that was chosen, or else its county's or its state's", async () => {
  await serve(admin, 'TX', 'AZ', 'AK', 'HI', 'PR', 'IN');
  const expected = {
    'TX,El Paso,': 'Denver',
    'TX,Travis,': 'Chicago',
    'TX,El Paso,central': 'Chicago',
    'KS,Sherman,': 'Denver',
    'AZ,,': 'Phoenix',
    'AZ,Apache,Arizona': 'Phoenix',
    'AK,Nome,': 'Anchorage',
    'HI,,': 'Honolulu',
    'PR,Ponce,': 'Puerto_Rico',
    'IN,Marion,': 'New_York',
    'IN,Lake,': 'Chicago',
  };
  await addHomes(...Object.keys(expected));
  expect(await zones()).toEqual(Object.values(expected));
});

test('without a county, or in one with two zones, the address decides', async () => {
  await serve(admin, 'TX');
  await addHomes('TX,,', 'TX,,', 'TX,Travis,', 'NE,Cherry,', 'NE,Cherry,');
  await load(
    'addresses',
    'providerNumber,type,street,city,zip',
    '1,Service,1 Elm St,EL PASO,',
    '2,Service,2 Elm St,Horizon City,79928-1234',
    '3,Service,3 Elm St,El Paso,79901',
    '4,Service,4 Elm St,Merriman,',
    '5,Service,5 Elm St,Valentine,69201',
  );
  expect(await zones()).toEqual(['Denver', 'Denver', 'Chicago', 'Denver', 'Chicago']);
});

test("a corrected county moves the zone, an undo moves it back, and the agency's is only a last resort", async () => {
  await serve(admin, 'TX');
  await moveOffice('America/Denver');
  await addHomes('TX,Travis,', 'TX,,', 'OK,,', 'KS,Sedgwick,');
  await moveOffice('America/New_York');
  expect(await zones()).toEqual(['Chicago', 'Denver', 'Chicago', 'Chicago']);
  const { id: importId } = await load('providers', 'number,county', '1,El Paso');
  expect((await zones())[0]).toBe('Denver');
  await admin.post(`${sectionPath('providers')}/import/undo`, { importId });
  expect((await zones())[0]).toBe('Chicago');
});

test("an imported instant falls on the home's day", async () => {
  await serve(admin, 'HI');
  await addHomes('HI,,');
  const cells = ['2024-03-19T09:00:00Z', '3/18/2024 11:30 PM HST', '3/19/2024 12:30 AM AKDT'];
  await load(
    'training',
    'providerNumber,name,member,units,date',
    ...cells.map((cell, at) => `1,Class ${at},,1,${cell}`),
  );
  const stored = await portal.query(
    "SELECT date::text FROM provider_records.training WHERE name LIKE 'Class _'",
  );
  expect(stored).toEqual(cells.map(() => ({ date: '2024-03-18' })));
});

test("the agency's zone stays when a program leaves it out, and an event keeps its instant", async () => {
  await moveOffice('America/Los_Angeles');
  await moveOffice(undefined);
  expect((await admin.read('/session')).agencyZone).toBe('America/Los_Angeles');
  expect((await moveOffice('Europe/Paris')).body.errors[0].field).toBe('timeZone');
  const event = { title: 'Picnic', date: '2039-01-10', beginTime: '17:00', endTime: '18:30' };
  const { id } = await publish(admin, 'events', event);
  await moveOffice('America/New_York');
  expect(String(await admin.read(`${CONTENT}/calendar/${id}`))).toMatch(
    /DTSTART:20390111T010000Z\s+DTEND:20390111T023000Z/,
  );
});

test("today is the agency's wherever no home's applies", async () => {
  // At any hour, one of these is on another day than Chicago.
  const zone = ['Etc/GMT-14', 'Etc/GMT+12'].find(
    (one) => dateIn(one) !== dateIn('America/Chicago'),
  );
  await portal.query(`UPDATE shared.agency_settings SET time_zone = '${zone}'`);
  const today = dateIn(zone);

  const update = {
    text: '<p>Words</p>',
    isPublic: true,
    date: today,
    beginDate: today,
    endDate: today,
  };
  const item = await publish(admin, 'updates', { ...update, title: 'Quokkas' });
  expect(item.status).toBe('active');
  expect((await portal.visitor().get(`${CONTENT}/published/${item.id}`)).status).toBe(200);

  const child = (number, birthDate) =>
    admin.post('/children/children', {
      id: randomUUID(),
      number,
      name: `Ada ${number}`,
      birthDate,
    });
  expect((await child('C-77', today)).status).toBe(201);
  expect((await child('C-78', addDays(today, 1))).status).toBe(400);
  expect(await portal.query('SELECT children.today_in(NULL)::text AS today')).toEqual([{ today }]);
});

test('no view or function names a time zone of its own', async () => {
  const naming = await portal.query(`
    SELECT viewname AS name FROM pg_views WHERE definition LIKE '%America/%'
    UNION ALL SELECT proname FROM pg_proc WHERE prokind = 'f' AND pg_get_functiondef(oid) LIKE '%America/%'`);
  expect(naming).toEqual([]);
});

test('a chosen zone, however it is spelled, does not follow a home into a state that lacks it', async () => {
  await serve(admin, 'TX', 'DC');
  await addHomes('TX,Travis,Mountain Time', 'Washington D.C.,Washington,ET');
  expect(await zones()).toEqual(['Denver', 'New_York']);
  const move = ['number,name,type,state,county', '1,Pike 0,Foster Home,DC,Washington'].join('\n');
  const { body } = await admin.upload(`${sectionPath('providers')}/import`, 'a.csv', move);
  expect(body.errors).toMatchObject([
    { message: expect.stringContaining('does not have this time zone') },
  ]);
  await addHomes('DC,Washington,Eastern');
  expect(await zones()).toEqual(['New_York', 'New_York']);
});
