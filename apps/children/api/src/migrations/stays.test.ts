import { addMonths } from '@hearth/contracts';
import { calendarOf, caseOf, startRelease } from '@hearth/testing';

const child = (name) => `(SELECT id FROM children.children WHERE name LIKE '${name} %')`;
const home = (number) => `(SELECT id FROM provider_records.providers WHERE number = '${number}')`;
const id = (last) => `00000000-0000-4000-8000-00000000000${last}`;
const stay = (last, name, kind, number, begin, end, flags = 'false, false') =>
  `('${id(last)}', ${child(name)}, '${kind}', ${home(number)}, current_date + ${begin}, current_date + ${end}::int, ${flags})`;
const changed = (section, subject, details, at = 'now()') =>
  `INSERT INTO shared.audit (at, action, section, subject_id, details)
   VALUES (${at}, 'record.update', '${section}', ${subject}, ${details});`;
const rename = (from, to, at) =>
  changed('children', child('Mateo'), `'{"name": {"from": "${from}", "to": "${to}"}}'`, at);

// As the release wrote it: Mateo moved to 900102, which canceled a respite, and was renamed before and after.
// Wren moved into the home that had her for respite.
const PLANTED = `
  ${rename('Mateo Riviera', 'Mateo Rivera', `now() - interval '1 second'`)}
  ${changed(
    'placements',
    `(SELECT id FROM children.placements WHERE child_id = ${child('Mateo')} AND end_date IS NULL)`,
    `jsonb_build_object('endDate', jsonb_build_object('from', NULL, 'to', current_date - 1))`,
  )}
  UPDATE children.placements SET end_date = current_date - 1, closed = true WHERE child_id = ${child('Mateo')} AND end_date IS NULL;
  INSERT INTO children.placements (id, child_id, kind, provider_id, begin_date, end_date, mistaken, closed) VALUES
    ${stay(1, 'Mateo', 'Primary', 900102, -1, null)},
    ${stay(2, 'Mateo', 'Respite', 900104, 20, 20, 'true, true')},
    ${stay(3, 'Wren', 'Respite', 900102, -4, 9)},
    ${stay(4, 'Wren', 'Primary', 900102, -2, -1, 'false, true')};
  INSERT INTO shared.audit (action, section, subject_id) VALUES ('record.create', 'placements', '${id(1)}');
  ${changed(
    'placements',
    `'${id(2)}'`,
    `jsonb_build_object('mistaken', '{"from": false, "to": true}'::jsonb,
      'endDate', jsonb_build_object('from', current_date + 22, 'to', current_date + 20))`,
  )}
  ${rename('Mateo Rivera', 'Mateo Stone', `now() + interval '1 second'`)}
  ${rename('Mateo Stone', 'Mateo Stone-Hill', `now() + interval '2 seconds'`)}
  ${changed('children', child('Mateo'), `'{"race": {"from": "White", "to": "Asian"}}'`, `now() + interval '1 second'`)}
  UPDATE children.children SET name = 'Mateo Stone-Hill', race = 'Asian' WHERE id = ${child('Mateo')};`;

let portal, foster, kinship, mateo, wren;
beforeAll(async () => {
  portal = await startRelease(1, PLANTED);
  [foster, kinship] = await Promise.all(['foster', 'kinship'].map(portal.as));
  const admin = await portal.as('admin');
  mateo = caseOf(admin, await portal.childId('Mateo'));
  wren = caseOf(admin, await portal.childId('Wren'));
});
afterAll(() => portal.stop());

const of = (family) => `/children/providers/${family.session.providerId}`;

test('a former home has the child as they were on leaving, though the release had changed them since', async () => {
  expect(await foster.read(`${of(foster)}/previous-children/${mateo.id}`)).toMatchObject({
    name: 'Mateo Rivera',
    race: 'White',
    gender: 'Male',
  });
});

test("a family's description that the release stored is withheld from the next home", async () => {
  const { items } = await kinship.read(`${of(kinship)}/children/${mateo.id}/child-documents`);
  expect(items.map(({ type, description }) => [type, description])).toEqual([
    ['Dental', null],
    ['Immunization record', 'Vaccination record'],
  ]);
});

test('a respite that a move into its home left running no longer holds the record open', async () => {
  expect(await wren.opensTo(kinship)).toBe(false);
});

test('a move that the release made can be undone, with the respite that it canceled', async () => {
  expect((await mateo.stay(id(2))).state).toBe('canceled');
  await mateo.undo(id(1));
  expect(await mateo.opensTo(foster)).toBe(true);
  const { state, beginDate, endDate } = await mateo.stay(id(2));
  expect([state, (Date.parse(endDate) - Date.parse(beginDate)) / 86_400_000]).toEqual([
    'booked',
    2,
  ]);
});

test('no check is due for a child of the release, who could have none on record', async () => {
  const { today, checks } = await calendarOf(kinship, await portal.childId('Ava')).read();
  expect(checks.map(({ dueDate }) => dueDate > addMonths(today, 5))).toEqual([true, true]);
});
