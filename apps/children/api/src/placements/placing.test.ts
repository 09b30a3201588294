import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal, pdfText } from '@hearth/testing';

let portal, today, field, foster, kinship, lucia, mateo;
beforeEach(async () => {
  portal = await borrowPortal();
  today = dateIn('America/Chicago');
  [field, foster, kinship] = await Promise.all(['field', 'foster', 'kinship'].map(portal.as));
  [lucia, mateo] = [
    `/children/children/${await portal.childId('Lucía')}`,
    `/children/children/${await portal.childId('Mateo')}`,
  ];
});
afterEach(() => portal.stop());

const placing = (family, more) => ({
  id: randomUUID(),
  kind: 'Primary',
  providerId: family.session.providerId,
  beginDate: today,
  overrideReason: 'Agreed',
  ...more,
});
const names = async (family, list) =>
  (await family.read(`/children/providers/${family.session.providerId}/${list}`)).items.map(
    ({ name }) => name,
  );
const refusal = ({ body }) => body.errors?.[0].field;
const upload = async (section, text) =>
  (await (await portal.as('admin')).upload(`/children/sections/${section}/import`, 'a.csv', text))
    .body;

test('of two workers who place one child at once, one wins and the other is told', async () => {
  const admin = await portal.as('admin');
  const answers = await Promise.all([
    field.post(`${lucia}/placements`, placing(foster)),
    admin.post(`${lucia}/placements`, placing(kinship)),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(answers.find(({ status }) => status === 409).body.detail).toMatch(
    /just placed this child with (Okafor|Nguyễn)/,
  );
  const second = `INSERT INTO children.placements (id, child_id, kind, begin_date) SELECT gen_random_uuid(), child_id, kind, begin_date + 3 FROM children.placements WHERE end_date IS NULL`;
  await expect(portal.query(second)).rejects.toThrow('placements_one_home_excl');
});

test('a move ends one placement and starts the next, once, however often it is sent', async () => {
  const move = placing(kinship, {
    replaces: (await field.read(`${mateo}/summary`)).placementId,
    reasonForMove: 'To be with kin',
  });
  for (const time of [1, 2])
    expect([time, (await field.post(`${mateo}/placements`, move)).status]).toEqual([time, 204]);
  await portal.mail.awaited('grace.okafor@family.example', 'A placement has ended');
  expect(
    (await portal.mail.awaited('linh.nguyen@family.example', 'has been placed')).text,
  ).not.toContain('Mateo');
  expect(await names(foster, 'previous-children')).toContain('Mateo Rivera');
  expect(await names(kinship, 'children')).toContain('Mateo Rivera');
  expect((await field.read(`${mateo}/placements`)).items.slice(0, 2)).toMatchObject([
    { ended: false, reasonForMove: null },
    { endDate: today, reasonForMove: 'To be with kin' },
  ]);

  const history = `/children/providers/${kinship.session.providerId}/children/${mateo.split('/').at(-1)}/placements`;
  const read = async () => (await kinship.read(history)).items[1];
  const { id, version, beginDate, reasonForMove } = await read();
  expect(reasonForMove).toBeNull();
  await (
    await portal.as('admin')
  ).put(`${mateo}/placements/${id}`, {
    ...{ version, beginDate, reasonShared: true },
    reasonForMove: 'The okafors moved, so he goes to Linh',
    behaviors: `Hid under Samuel's bed 3 times in 2025-2026. Ask home #900101, 555-0111 or 418 Cottonwood Ln.`,
  });
  expect(await read()).toMatchObject({
    reasonForMove: 'The … moved, so he goes to Linh',
    behaviors: `Hid under …'s bed 3 times in 2025-2026. Ask home #…, … or ….`,
  });
});

test('a warning needs a reason, which is kept; and a placement entered by mistake leaves the home no record', async () => {
  expect(
    refusal(await field.post(`${lucia}/placements`, placing(kinship, { overrideReason: null }))),
  ).toBe('overrideReason');
  const placement = placing(kinship);
  await field.post(`${lucia}/placements`, placement);
  expect((await field.read(`${lucia}/placements`)).items[0].overrideReason).toBe('Agreed');
  await field.post(`${lucia}/placements/${placement.id}/end`, {
    version: 1,
    endDate: today,
    mistaken: true,
  });
  expect([
    ...(await names(kinship, 'children')),
    ...(await names(kinship, 'previous-children')),
  ]).not.toContain('Lucía Rivera');
});

test.each([
  [
    'an ended license',
    `UPDATE provider_records.licenses SET begin_date = NULL, end_date = '2020-01-01'`,
    'Its license ended {{date, day}}',
  ],
  [
    'a full license',
    'UPDATE provider_records.licenses SET capacity = 2',
    'Full: its license allows {{limit}}',
  ],
  [
    "the home's own children",
    'UPDATE shared.state_rules SET max_children = 3',
    'Full: {{state}} allows this home {{limit}} children in all',
  ],
  [
    'children under six',
    'UPDATE shared.state_rules SET max_under_six = 1',
    'Full: {{state}} allows this home {{limit}} children under six',
  ],
  [
    'a refused level',
    `UPDATE children.children SET level_of_care_id = shared.entry_id('levelsOfCare', 'Intensive 2')`,
    'Not willing or able to give {{level, term}} care',
  ],
  [
    'a firm age range',
    'UPDATE provider_records.preferences SET youngest_age = 5, age_is_flexible = false',
    'The family asked for ages {{youngest}} to {{oldest}}',
  ],
])('staff are warned of %s', async (_what, change, text) => {
  await portal.query(change);
  expect(
    (await field.read(`${lucia}/matches?home=${foster.session.providerId}`)).items[0].warnings,
  ).toMatchObject([{ text }]);
});

test('impossible dates are refused by their field', async () => {
  const { placementId } = await field.read(`${mateo}/summary`);
  expect(
    refusal(
      await field.post(`${mateo}/placements/${placementId}/end`, {
        version: 1,
        endDate: '2020-01-01',
      }),
    ),
  ).toBe('endDate');
  expect(
    refusal(
      await field.post(
        `${mateo}/placements`,
        placing(kinship, { beginDate: addDays(today, -50), endDate: addDays(today, -40) }),
      ),
    ),
  ).toBe('beginDate');
  expect(
    refusal(await field.post(`${lucia}/placements`, placing(kinship, { kind: 'Respite' }))),
  ).toBe('endDate');
  expect(
    refusal(
      await field.post('/children/children', {
        id: randomUUID(),
        number: '1',
        name: 'A',
        birthDate: addDays(today, 2),
      }),
    ),
  ).toBe('birthDate');
});

test('an import names overlapping lines, takes a move in any order, and an export imports back unchanged', async () => {
  const header = 'ClientID,Kind,PNumber,Begin_Date,End_Date,Provider_Rate\n';
  expect(
    (
      await upload(
        'placements',
        `${header}C-2007,Primary,900101,1/1/2024,6/1/2024,\nC-2007,Primary,900102,5/1/2024,,\nC-2001,Primary,900102,${today},,\nC-9,Primary,900101,1/1/2024,,`,
      )
    ).errors,
  ).toMatchObject([
    { line: 3, message: expect.stringContaining('on line 2') },
    { line: 4, message: expect.stringContaining('on record from') },
    { line: 5, column: 'ClientID' },
  ]);
  const { beginDate } = (await field.read(`${mateo}/placements`)).items[0];
  expect(
    await upload(
      'placements',
      `${header}C-2001,Primary,900102,${today},,"$1,204.50"\nC-2001,Primary,900101,${beginDate},${today},`,
    ),
  ).toMatchObject({ saved: true, created: 1, updated: 1 });
  expect((await field.read(`${mateo}/placements`)).items[0].rate).toBe(120_450);

  const admin = await portal.as('admin');
  const { paths } = await admin.read('/openapi.json');
  const sections = Object.keys(paths).flatMap(
    (path) => /children\/sections\/(.*)\/export/.exec(path)?.[1] ?? [],
  );
  expect(sections).toHaveLength(18);
  for (const section of sections) {
    expect([
      section,
      await upload(section, await admin.read(`/children/sections/${section}/export`)),
    ]).toMatchObject([section, { errors: [], created: 0, updated: 0 }]);
  }
});

test("siblings' home comes first with its reasons, and race changes no match and no warning", async () => {
  const before = await field.read(`${lucia}/matches`);
  expect(before.items[0]).toMatchObject({ name: 'Okafor, Grace & Samuel', warnings: [] });
  expect(before.items[0].reasons.slice(0, 3)).toEqual([
    { text: 'Siblings already here: {{siblings}}', values: { siblings: 2 } },
    { text: 'Free beds: {{beds}}', values: { beds: 1 } },
    { text: "In the child's home county" },
  ]);
  for (const [child, wish] of [
    ['Asian', 'White'],
    ['White', 'White'],
    [null, 'Asian'],
  ]) {
    await portal.query(`UPDATE children.children SET race_id = shared.entry_id('races', $1)`, [
      child,
    ]);
    await portal.query(
      `UPDATE provider_records.preferences SET race = NULL, race_id = shared.entry_id('races', $1), race_is_flexible = false`,
      [wish],
    );
    expect(await field.read(`${lucia}/matches`)).toEqual(before);
  }
});

test('every control of the placement search narrows it, and names are found without accents', async () => {
  const found = async (query) =>
    (await field.read(`/children/waiting?${query}`)).items.map(({ name }) => name.split(' ')[0]);
  for (const [query, expected] of Object.entries({
    'race=White': ['Lucía', 'Jonah'],
    'gender=Male': ['Jonah', 'Darius'],
    'youngest=3&oldest=12': ['Wren', 'Jonah'],
    'levelOfCare=Basic 2': ['Wren'],
    'adoptionOnly=true': ['Wren', 'Darius'],
    'county=sedgwick county, Kansas': ['Lucía'],
    'county=Sedgwick, KS&contiguous=true': ['Lucía', 'Jonah'],
    'county=Sumner, KS&contiguous=true': ['Lucía', 'Wren', 'Jonah'],
    'pageSize=1&page=2': ['Wren'],
  }))
    expect([query, await found(query)]).toEqual([query, expected]);
  for (const search of ['tran', 'ERDOS', 'oneal', "o'neal"])
    expect((await field.read(`/children/children?search=${search}`)).total).toBe(1);
});

test('the passport prints every name, drops no character, and leaves out what has ended', async () => {
  await field.patch(mateo, { version: 1, name: "Mateo Nguyễn-Erdős O'Brien" });
  await field.post(`${mateo}/medications`, {
    id: randomUUID(),
    medication: 'Old syrup',
    endDate: '2024-01-01',
  });
  await field.post(`${mateo}/medications`, {
    id: randomUUID(),
    medication: 'Amoxicillin',
    endDate: '2199-03-04',
  });
  await field.post(`${mateo}/preventative-measures`, {
    id: randomUUID(),
    measure: '<b>Gate</b> ✓ 😀 家',
  });
  const text = pdfText(await field.read(`${mateo}/passport`));
  for (const part of [
    "Mateo Nguyễn-Erdős O'Brien, age 7",
    '<b>Gate</b> ✓ 😀 家',
    'Albuterol',
    'Mar 3, 2199',
    'Peter Lund',
    'Review hearing',
    'Page 1 of',
  ])
    expect(text).toContain(part);
  expect(text).not.toMatch(/Old syrup|Disposition/);
});

test("coming court dates are in the family's to-do list, and in a calendar file at the home's time", async () => {
  await field.post(`${mateo}/court-dates`, {
    id: randomUUID(),
    date: '2199-07-01',
    time: '09:00',
    location: 'Room 2, annex',
  });
  await field.post(`${mateo}/court-dates`, { id: randomUUID(), date: '2199-01-05' });
  const calendar = String(
    await foster.read(
      mateo.replace(
        '/children/children',
        `/children/providers/${foster.session.providerId}/children`,
      ) + '/court-calendar',
    ),
  );
  for (const part of [
    'DTSTART:21990701T140000Z',
    'DTSTART;VALUE=DATE:21990105',
    'SUMMARY:Court date for MR',
  ])
    expect(calendar).toContain(part);
  expect((await foster.read(`/providers/${foster.session.providerId}/todos`)).counts.court).toBe(1);
});

test('a calendar without dates still holds a component, as its standard demands', async () => {
  await portal.query('DELETE FROM children.court_dates');
  expect(String(await field.read(`${mateo}/court-calendar`))).toMatch(
    /^BEGIN:VCALENDAR\r\n[^]*\r\nEND:VTIMEZONE\r\nEND:VCALENDAR\r\n$/,
  );
});

test('an ended placement cancels booked respites, no old export reopens it, and only then can the child leave care', async () => {
  const earlier = await (await portal.as('admin')).read('/children/sections/placements/export');
  const respite = placing(kinship, {
    kind: 'Respite',
    beginDate: addDays(today, 9),
    endDate: addDays(today, 11),
  });
  await field.post(`${mateo}/placements`, respite);
  expect(
    (
      await field.put(`${mateo}/placements/${respite.id}`, {
        version: 1,
        beginDate: respite.beginDate,
        endDate: addDays(today, 12),
      })
    ).status,
  ).toBe(204);
  expect(refusal(await field.post(`${mateo}/placements`, { ...respite, id: randomUUID() }))).toBe(
    'beginDate',
  );
  expect(refusal(await field.patch(mateo, { version: 1, endDate: today }))).toBe('endDate');

  await field.post(
    `${mateo}/placements/${(await field.read(`${mateo}/summary`)).placementId}/end`,
    { version: 1, endDate: today },
  );
  expect(await names(kinship, 'children')).toEqual(['Ava Trần']);
  expect((await upload('placements', earlier)).errors).toMatchObject([
    { message: expect.stringContaining('does not reopen') },
  ]);
  expect((await field.patch(mateo, { version: 1, endDate: today })).status).toBe(200);
});
