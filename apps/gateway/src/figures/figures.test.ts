// Every figure here was worked out beforehand, from the rows in `small-agency.ts`.
import { figureKinds, figureNames, inEnglish } from '@hearth/contracts';
import {
  addSmallAgency,
  borrowPortal,
  day,
  sealCase,
  secondAdmin,
  startThread,
} from '@hearth/testing';
import Papa from 'papaparse';

let portal, admin, supervisor, field, relief;

beforeAll(async () => {
  portal = await borrowPortal();
  [admin, supervisor, field, relief] = await Promise.all(
    ['admin', 'supervisor', 'field', 'relief'].map(portal.as),
  );
  await addSmallAgency(portal);
});
afterAll(() => portal.stop());

async function valuesOf(who, search) {
  const { items, unavailable } = await who.read(`/figures?${search}`);
  expect(unavailable).toEqual([]);
  return Object.fromEntries(items.map(({ figure, value }) => [figure, value]));
}
const pathOf = (figure, part, search) =>
  `/${figureKinds[figure].desk}/figures/${part}?figure=${figure}&${search}`;
const groupsOf = async (who, figure, search) =>
  (await who.read(pathOf(figure, 'groups', search))).items.map(({ name, value }) => [name, value]);
const rowsOf = async (who, figure, search) =>
  (await who.read(pathOf(figure, 'rows', search))).items.map(({ title, providerName, amount }) => [
    inEnglish(title.text, title.values),
    providerName,
    amount,
  ]);

test('March has what happened by each home’s own midnight', async () => {
  expect(await valuesOf(admin, 'month=2019-03')).toMatchObject({
    // Alder and Kit, but not Max. Lee had left Cedar.
    'visits-on-time': 66.6,
    // Alder's inspection ran out on March 30. Its registry check was followed the next day.
    'checks-run-out': 1,
    // Alder 3 - 2, Birch 2, Cedar 2.
    'open-beds': 5,
    // Lee, between Cedar and Birch.
    'children-waiting': 1,
    // Lee's move, in 31 + 20 + 21 days.
    moves: 13.9,
    incidents: 3,
    // Of 2 and 10. Birch's is not reviewed.
    'time-to-review': 6,
    // Of 1, 4 and 20.
    'time-to-reply': 4,
    'days-to-license': 90,
    'days-to-pay': null,
    'homes-opened': 1,
    'homes-closed': 0,
  });
});

test('April has the rest', async () => {
  expect(await valuesOf(admin, 'month=2019-04')).toMatchObject({
    // Birch and Lee, but not Alder and Kit.
    'visits-on-time': 50,
    'checks-run-out': 1,
    // Alder 4 - 1, Birch 2 - 1.
    'open-beds': 4,
    'children-waiting': 0,
    // Max went home, which is no move.
    moves: 0,
    incidents: 1,
    'time-to-review': 30,
    'time-to-reply': 8,
    // Alder's was a renewal.
    'days-to-license': null,
    // Of 10, 11 and 30.
    'days-to-pay': 11,
    'homes-opened': 0,
    'homes-closed': 1,
  });
});

test('no visit is held against the time before the first on record', async () => {
  expect(await valuesOf(admin, 'month=2019-02')).toMatchObject({
    'visits-on-time': null,
    moves: 0,
  });
});

test('a median says how many it leaves out, and those come first among its rows', async () => {
  const { items } = await admin.read('/figures?month=2019-03');
  const { detail } = items.find(({ figure }) => figure === 'time-to-review');
  expect(inEnglish(detail.text, detail.values)).toBe('Median of 2. Still waiting: 1');
  const rows = await rowsOf(admin, 'time-to-review', 'month=2019-03');
  expect(rows.map(([, ...rest]) => rest)).toEqual([
    ['Birch', null],
    ['Cedar', 10],
    ['Alder', 2],
  ]);
});

test('a row counts for whoever was the worker on its day, and for their team and its county', async () => {
  expect(await groupsOf(admin, 'open-beds', 'month=2019-03&by=worker')).toEqual([
    ['Dana Whitfield', 1],
    ['Noor Haddad', 4],
  ]);
  expect(await groupsOf(admin, 'open-beds', 'month=2019-04&by=team')).toEqual([
    ['Marisol Vega', 3],
    [null, 1],
  ]);
  expect(await groupsOf(admin, 'open-beds', 'month=2019-03&by=county')).toEqual([
    ['Sedgwick, KS', 3],
    ['Sherman, KS', 2],
  ]);
  const year = await groupsOf(admin, 'incidents', 'month=2019-04');
  expect([year.length, ...year.slice(-3)]).toEqual([
    12,
    ['2019-02', 0],
    ['2019-03', 3],
    ['2019-04', 1],
  ]);

  const beds = async (search) => (await valuesOf(admin, search))['open-beds'];
  expect(await beds(`month=2019-03&worker=${relief.session.id}&county=Sedgwick, KS`)).toBe(2);
  expect(await beds(`month=2019-04&team=${supervisor.session.id}`)).toBe(3);
  expect(await beds('month=2019-04&team=none')).toBe(1);
  expect(await groupsOf(admin, 'children-waiting', 'month=2019-03&by=county')).toEqual([
    ['Reno, KS', 1],
  ]);
});

test('a past month keeps the team and the county that it had', async () => {
  const beds = (by) => groupsOf(admin, 'open-beds', `month=2019-04&by=${by}`);
  const before = [await beds('team'), await beds('county')];
  const reportTo = (id) =>
    portal.query(`UPDATE gateway.users SET supervisor_id = $1 WHERE username = 'field'`, [id]);
  const [{ id }] = await portal.query(
    `SELECT id FROM provider_records.providers WHERE name = 'Alder'`,
  );
  const home = `/provider-records/providers/${id}`;
  const edit = async (path, changes) =>
    admin.patch(path, { version: (await admin.read(path)).version, ...changes });
  await reportTo(null);
  await edit(home, { county: 'Reno' });
  await edit(home, { county: 'Harvey' });
  expect([await beds('team'), await beds('county')]).toEqual(before);
  expect(await groupsOf(admin, 'open-beds', 'by=team')).toEqual([[null, expect.any(Number)]]);
  expect((await admin.read('/figures/choices')).teams).toMatchObject([{ name: 'Marisol Vega' }]);

  const { items } = await admin.read(`${home}/earlier-counties`);
  expect(items).toMatchObject([{ county: 'Sedgwick', endDate: day(0) }]);
  await edit(`${home}/earlier-counties/${items[0].id}`, { voidReason: 'It was never there' });
  expect(await beds('county')).toContainEqual(['Harvey, KS', 3]);
  await edit(home, { county: 'Sedgwick' });
  await portal.query('DELETE FROM provider_records.earlier_counties WHERE provider_id = $1', [id]);
  await reportTo(supervisor.session.id);
});

test('a team that was wrong is corrected from the day that an Admin gives', async () => {
  const { id } = field.session;
  const ofNoTeam = async (month) =>
    (await valuesOf(admin, `month=${month}&team=none`))['open-beds'];
  const right = [await ofNoTeam('2019-03'), await ofNoTeam('2019-04')];
  await portal.query(`INSERT INTO gateway.earlier_teams VALUES ($1, '2019-06-01', NULL)`, [id]);
  const wrong = [await ofNoTeam('2019-03'), await ofNoTeam('2019-04')];
  expect(wrong[1]).toBeGreaterThan(right[1]);
  const staff = async () =>
    (await admin.read('/staff-users?search=field')).items.find((one) => one.id === id);
  const save = async (teamSince) => {
    const { version, name, username, email, roles } = await staff();
    return admin.put(`/staff-users/${id}`, { version, name, username, email, roles, teamSince });
  };
  expect((await save(day(2))).body.errors).toMatchObject([{ field: 'teamSince' }]);
  await save('2019-04-01');
  expect([await ofNoTeam('2019-03'), await ofNoTeam('2019-04')]).toEqual([wrong[0], right[1]]);
  await save('2019-05-01');
  expect([await ofNoTeam('2019-04'), (await staff()).joinedTeamOn]).toEqual([
    wrong[1],
    '2019-05-01',
  ]);
  await save('2000-01-01');
  expect(await ofNoTeam('2019-03')).toBe(right[0]);
});

test('checks ran out by the template of their day', async () => {
  const templates = '/provider-records/requirement-templates';
  const own = (await admin.read(templates)).items.filter(({ state }) => state === 'KS');
  async function turn(active) {
    for (const { id } of own) {
      const { version, purpose, homeTypes, licenseMonths, sample, requirements } = await admin.read(
        `${templates}/${id}`,
      );
      const kept = { version, purpose, homeTypes, licenseMonths, sample, requirements };
      expect((await admin.put(`${templates}/${id}`, { ...kept, active })).status).toBe(200);
    }
  }
  await turn(false);
  expect(await valuesOf(admin, 'month=2019-03')).toMatchObject({ 'checks-run-out': 1 });
  await turn(true);
});

test('a supervisor counts the homes that the team has today, and a worker their own', async () => {
  expect(await valuesOf(supervisor, 'month=2019-03')).toMatchObject({
    ...{ 'open-beds': 3, incidents: 2, 'time-to-reply': 2.5 },
    ...{ 'days-to-license': null, 'homes-opened': 0, 'children-waiting': 0 },
  });
  expect(await valuesOf(field, 'month=2019-03')).toMatchObject({
    'open-beds': 1,
    incidents: 1,
    moves: 0,
  });
  const { counties, workers } = await relief.read('/figures/choices');
  expect([counties, workers.map(({ name }) => name)]).toEqual([['Sedgwick, KS'], ['Noor Haddad']]);
});

test('a sealed child or home is in no figure, and in no row', async () => {
  const named = await secondAdmin(portal);
  const child = await sealCase(admin, 'C-9002', [named]);
  expect(await valuesOf(admin, 'month=2019-03')).toMatchObject({
    ...{ 'children-waiting': 0, moves: 0, incidents: 1 },
    // Birch's message may speak of the child who came the next day.
    'time-to-reply': 2.5,
  });
  expect(await rowsOf(named, 'moves', 'month=2019-03')).toContainEqual([
    'Lee Stone moved',
    'Cedar',
    1,
  ]);
  await child.lift();

  const home = await sealCase(admin, '2', [named]);
  for (const month of ['2019-03', '2019-04'])
    for (const figure of figureNames)
      expect(JSON.stringify(await rowsOf(admin, figure, `month=${month}`))).not.toContain('Birch');

  await home.lift();
});

test('checks lapsed now are those of the checklists', async () => {
  const rows = await rowsOf(admin, 'checks-lapsed', 'month=2019-03');
  expect(rows).toEqual([
    ['Home inspection, ended Mar 31, 2019', 'Birch', 1],
    [expect.stringContaining('Car insurance of 2021 Subaru Outback'), "D'Angelo, Teresa", 1],
  ]);
});

test('a download has the rows, and is audited', async () => {
  const { body } = await admin.get(pathOf('moves', 'export', 'month=2019-03'));
  const { data } = Papa.parse(String(body).trim(), { header: true, dynamicTyping: true });
  expect(data[0]).toEqual({
    ...{ Date: '2019-03-21', What: 'Lee Stone moved', Moves: 1, Days: 20 },
    ...{
      'Provider number': 3,
      'Provider name': 'Cedar',
      Worker: 'Noor Haddad',
      County: 'Sedgwick, KS',
    },
  });
  expect(data.reduce((sum, { Days }) => sum + Days, 0)).toBe(72);
  expect(
    await portal.query(`SELECT FROM shared.audit WHERE action = 'figure.export'`),
  ).toHaveLength(1);
});

test('a wait runs from the first unanswered message, and not from one that needed no answer', async () => {
  const foster = await portal.as('foster');
  const thread = await startThread(foster);
  const moveBack = (position, hours) =>
    portal.query(
      `UPDATE shared.request_messages SET created_at = now() - make_interval(hours => $3) WHERE request_id = $1 AND position = $2`,
      [thread.id, position, hours],
    );
  await moveBack(1, 50);
  expect((await field.put(`${thread.path}/no-answer?upTo=1`)).status).toBe(204);
  await thread.reply(foster);
  await moveBack(2, 5);
  await thread.reply(foster);
  await thread.reply(field);
  await thread.reply(field);
  const waits = await portal.query(
    `SELECT position, round(extract(epoch FROM created_at - wait_began_at) / 3600)::int AS hours
     FROM shared.request_messages WHERE request_id = $1 AND wait_began_at IS NOT NULL`,
    [thread.id],
  );
  expect(waits).toEqual([{ position: 4, hours: 5 }]);
});

test('only the next placement makes a move, and a suspension leaves no beds', async () => {
  await portal.import(
    'children',
    'number,name,birthDate,endDate\nC-9004,Ned Hill,2012-01-01,2020-03-01',
  );
  await portal.import(
    'placements',
    `clientId,kind,providerNumber,placeName,placeType,beginDate,endDate
C-9004,Primary,1,,,2020-01-01,2020-01-05
C-9004,Primary,1,,,2020-01-05,2020-01-10
C-9004,Primary,2,,,2020-01-10,2020-01-15
C-9004,Primary,,At home,Parent's home,2020-01-15,2020-01-20
C-9004,Primary,1,,,2020-01-20,2020-03-01`,
  );
  await portal.import(
    'licenses',
    'providerNumber,type,status,number,beginDate,endDate\n2,Family foster home,Suspended,B-S,2020-01-20,2020-02-10',
  );
  expect(await valuesOf(admin, 'month=2020-01')).toMatchObject({ moves: 38.5, 'open-beds': 3 });
  expect(await valuesOf(admin, 'month=2020-02')).toMatchObject({ 'open-beds': 5 });
});

test('a home that only a sealed child opened has not opened', async () => {
  const opened = async () =>
    JSON.stringify(await rowsOf(admin, 'homes-opened', `month=${day(-300).slice(0, 7)}`)).includes(
      'Yoder',
    );
  await portal.query(
    `UPDATE children.placements SET begin_date = $1 WHERE provider_id = (SELECT id FROM provider_records.providers WHERE number = '900105')`,
    [day(-300)],
  );
  expect(await opened()).toBe(true);
  const seal = await sealCase(admin, 'C-2001', [await secondAdmin(portal)]);
  expect(await opened()).toBe(false);
  await seal.lift();
});

test('a month that has not begun has nothing, and one that is no month is refused', async () => {
  const { 'checks-lapsed': _now, ...values } = await valuesOf(admin, 'month=2150-01');
  expect(Object.values(values).filter(Boolean)).toEqual([]);
  expect((await admin.get('/figures?month=2019-13')).body.errors).toMatchObject([
    { field: 'month' },
  ]);
});
