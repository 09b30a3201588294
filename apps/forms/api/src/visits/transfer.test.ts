import { borrowPortal, day, sealCase, visitsOf, withoutVisits } from '@hearth/testing';
import Papa from 'papaparse';

const SECTION = '/forms/sections/visits';
let portal, admin, staff, foster, visits;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, staff, foster] = await Promise.all(
    ['admin', 'adminstaff', 'foster'].map((login) => portal.as(login)),
  );
  visits = visitsOf(foster.session.providerId);
});
afterEach(() => portal.stop());

const load = async (file, who = admin) =>
  (await who.upload(`${SECTION}/import`, 'visits.csv', file)).body;
const exported = async (who = admin) =>
  String((await who.get(`${SECTION}/export?format=csv`)).body);
const rowsIn = (csv) =>
  Papa.parse(csv.replace(/^\ufeff/, ''), { header: true, skipEmptyLines: true }).data;

const history = () => `Provider number,Visit date,Type,Seen alone,About,Announced,Notes
900101,${day(-40)},home visit,"c-2002 and C-2001",,no,Both at home
900101,${day(-40)},call,,C-2001,,About school
900101,${day(-40)},call,,,,About a crib`;

test("an agency's history comes in once, stays the staff's, and can be undone", async () => {
  await withoutVisits(portal);
  const report = await load(history());
  expect(report).toMatchObject({ saved: true, created: 3 });
  expect(JSON.stringify(report.preview)).toMatch(/Mateo \S+ \(C-2001\)/);
  expect(await load(history())).toMatchObject({ created: 0, updated: 0 });
  expect(await visits.list(foster)).toEqual([]);
  const [visit] = (await visits.list(admin)).filter(({ kind }) => kind === 'visits');
  expect(visit).toMatchObject({ status: null, reference: expect.stringMatching(/^V-\d+$/) });
  expect(visit.children).toHaveLength(2);
  expect(rowsIn(await exported()).at(-1)).toMatchObject({
    notice: 'Unannounced',
    seenAlone: expect.stringMatching(/^C-200[12]; C-200[12]$/),
  });

  await visits.act(admin, visit.id, 'share');
  const { last } = (await admin.post(`${SECTION}/import/undo`, { importId: report.id })).body;
  expect(last.undone).toMatchObject({ removed: 2, kept: 1 });
});

test('an export reads back as no change, and no file changes what was written in the portal', async () => {
  await visits.visit(admin, { narrative: '=1+1\nTwo lines' });
  const csv = await exported();
  expect(await load(csv)).toMatchObject({ errors: [], created: 0, updated: 0 });
  const approved = await load(csv.replace(',waiting,', ',approved,'));
  expect(approved.errors).toMatchObject([{ message: expect.stringContaining('Add an addendum') }]);

  await withoutVisits(portal);
  expect(await load(csv)).toMatchObject({ errors: [], created: rowsIn(csv).length });
});

test('a line is refused for the future, and for a child who is unknown or was not there', async () => {
  const { errors, saved } = await load(`providerNumber,date,contact,seenAlone,narrative
900101,${day(2)},Visit,,a
900101,${day(-1)},Visit,Mateo,b
900101,${day(-1)},Visit,C-2003,c
900101,${day(-1)},Meeting,C-2001,d`);
  expect([saved, ...errors.map(({ line, message }) => `${line} ${message}`)]).toEqual([
    false,
    expect.stringMatching(/^2 .*not in the future/),
    expect.stringMatching(/^3 .*No child has the client ID "Mateo"/),
    expect.stringMatching(/^4 .*not in this home on that day/),
    expect.stringMatching(/^5 .*This is for a visit/),
  ]);
});

test("a seal holds in an import, an export and the trail, and IT staff read no visit's words", async () => {
  await withoutVisits(portal);
  await load(history());
  const changed = rowsIn(await exported()).map((row) => ({
    ...row,
    narrative: `${row.narrative}!`,
  }));
  expect(await load(Papa.unparse(changed))).toMatchObject({ updated: 3 });
  const trail = async (who) => JSON.stringify(await who.read('/audit'));
  expect(await trail(admin)).toContain('About school!');
  expect(await trail(await portal.as('it'))).not.toContain('About school');

  await sealCase(admin, 'C-2001');
  expect(rowsIn(await exported(staff))).toEqual([]);
  const line = `providerNumber,date,contact,about,narrative\n900101,${day(-1)},Meeting,C-2001,x`;
  expect(await load(line, staff)).toMatchObject({ errors: [], created: 0 });
});
