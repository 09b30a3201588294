import { borrowPortal } from '@hearth/testing';

let portal;
async function load(section, ...lines) {
  const { code, stderr } = await portal.import(section, lines.join('\n'));
  return code === 0 ? 'saved' : stderr;
}
const exported = async (section) => (await portal.hearth('export', section)).stdout;

/** Half past midnight in Wichita, and half past eleven the evening before in Goodland. */
const NIGHT = '2024-03-19T05:30:00Z';

beforeAll(async () => {
  portal = await borrowPortal();
  await load(
    'providers',
    'number,name,type,state,county',
    '601,East,Foster Home,KS,Sedgwick',
    '602,West,Foster Home,KS,Sherman',
  );
});
afterAll(() => portal.stop());

test("an instant is the day of its row's home, and midnight is the day as written", async () => {
  const rows = [
    `601,A,${NIGHT}`,
    `602,B,${NIGHT}`,
    '601,C,2024-03-19 02:00:00.123+00',
    '602,D,3/19/2024 12:30 AM CDT',
    '602,E,2024-03-19T00:00:00.000Z',
    '601,F,2024-03-19T10:00+05:30',
  ];
  expect(await load('schools', 'providerNumber,name,beginDate', ...rows)).toBe('saved');
  const days = await portal.query(
    `SELECT begin_date::text FROM provider_records.schools WHERE name ~ '^[A-F]$' ORDER BY name`,
  );
  expect(days.map((row) => row.begin_date.slice(8))).toEqual(['19', '18', '18', '18', '19', '18']);
});

test('a new home has the zone that its row gives, and without one is asked where the day depends on it', async () => {
  const header = 'number,name,type,state,timeZone,trainingDate';
  expect(await load('providers', header, `603,New,Foster Home,KS,,${NIGHT}`)).toContain(
    "Line 2, trainingDate: The day of this time depends on the home's time zone",
  );
  expect(
    await load(
      'providers',
      header,
      `603,New,Foster Home,KS,Mountain,${NIGHT}`,
      '604,Newer,Foster Home,KS,,2024-03-19T03:00Z',
    ),
  ).toBe('saved');
  expect((await exported('providers')).match(/^60[34],.*,2024-03-18,/gm)).toHaveLength(2);
});

test("a court date is on the clock of the child's home, and any time comes back from an export", async () => {
  await load('children', 'number,name,birthDate', 'Z-1,Theo Marsh,2018-04-09');
  await load('placements', 'clientId,kind,beginDate,providerNumber', 'Z-1,Primary,2024-01-02,602');
  expect(
    await load(
      'court-dates',
      'clientId,date,time',
      'Z-1,2025-03-18T19:30:00Z,',
      'Z-1,2025-03-19,6:30 AM',
    ),
  ).toBe('saved');
  const csv = await exported('court-dates');
  expect(csv).toMatch(/^Z-1,2025-03-18,13:30,.*\nZ-1,2025-03-19,6:30 AM,/m);
  expect((await portal.import('court-dates', csv)).stdout).toMatch(/^0 added, 0 changed/);
});
