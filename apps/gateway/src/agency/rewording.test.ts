import { randomUUID } from 'node:crypto';
import { borrowPortal } from '@hearth/testing';

let portal, admin, foster, home;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster] = await Promise.all([portal.as('admin'), portal.as('foster')]);
  home = `/provider-records/providers/${foster.session.providerId}`;
});

afterEach(() => portal.stop());

const reword = (list, value, wording) => admin.patch('/lookups', { list, value, wording });
const titles = async (reader, query) =>
  (await reader.read(`/content-management/published?${query}`)).items.map(({ title }) => title);

async function warningsFor(child, changes) {
  const path = `/children/children/${await portal.childId(child)}`;
  await changes(path);
  const { items } = await admin.read(`${path}/matches?home=${foster.session.providerId}`);
  return JSON.stringify(items[0].warnings);
}

test('a reworded home type follows its homes, which get the content of before and after', async () => {
  await admin.patch(home, { version: 1, type: 'Respite Home' });
  const publish = (title, type) =>
    admin.put(`/content-management/edit/updates/${randomUUID()}`, {
      ...{ version: 0, publish: true, title, date: '2026-01-05', text: '<p>News</p>' },
      homeTypes: [type],
    });
  const { body: before } = await publish('Before', 'Respite Home');
  await reword('providerTypes', 'Respite Home', 'Short-stay Home');
  await publish('After', 'Short-stay Home');

  expect(await foster.read(home)).toMatchObject({ type: 'Short-stay Home', version: 2 });
  expect(await titles(foster, 'kind=updates')).toEqual(expect.arrayContaining(['Before', 'After']));
  expect(await titles(await portal.as('kinship'), 'kind=updates')).not.toContain('Before');
  expect((await admin.read(`/content-management/edit/updates/${before.id}`)).homeTypes).toEqual([
    'Short-stay Home',
  ]);
});

test('a reworded announcement type is found by either wording', async () => {
  const before = await titles(admin, 'kind=announcements&category=Policy');
  expect(before).toHaveLength(1);
  await reword('announcementTypes', 'Policy', 'Rulebook');
  for (const query of ['category=Rulebook', 'category=Policy', 'search=rulebook'])
    expect(await titles(admin, `kind=announcements&${query}`)).toEqual(before);
});

test('a condition that was reworded, and worded back, still warns', async () => {
  await reword('conditions', 'Fire setting', 'Setting fires');
  expect((await reword('conditions', 'Setting fires', 'Fire setting')).status).toBe(204);
  const add = (child) =>
    admin.post(`${child}/child-conditions`, { id: randomUUID(), condition: 'setting FIRES' });
  expect(await warningsFor('Lucía', add)).toContain('Fire setting');
});

test('a reworded level of care still warns', async () => {
  await reword('levelsOfCare', 'Intensive 2', 'Intensive II');
  const change = (child) => admin.patch(child, { version: 1, levelOfCare: 'Intensive II' });
  expect(await warningsFor('Lucía', change)).toContain('Intensive II');
});

test("a person's own words follow the entry that they later become", async () => {
  const license = { id: randomUUID(), type: 'Tribal home', status: 'Pending', number: 'T-1' };
  await admin.post(`${home}/licenses`, license);
  await admin.post('/lookups', { list: 'licenseTypes', value: 'Tribal home' });
  await reword('licenseTypes', 'Tribal home', 'Tribally licensed home');
  expect((await admin.read(`${home}/licenses/${license.id}`)).type).toBe('Tribally licensed home');
});

test('a file with the earlier wording changes nothing, and an export has the new one', async () => {
  await reword('providerTypes', 'Respite Home', 'Short-stay Home');
  expect(await portal.import('providers', 'number,type\n900104,Respite Home')).toMatchObject({
    stdout: '0 added, 0 changed, 1 unchanged.\n',
  });
  expect(String(await admin.read('/provider-records/sections/providers/export'))).toContain(
    'Short-stay Home',
  );
});

test('rewording twice is once, and a second person who saw the old wording is told', async () => {
  await reword('races', 'Asian', 'Asian American');
  expect((await reword('races', 'Asian', 'Asian American')).status).toBe(204);
  expect((await reword('races', 'Asian', 'Of Asian descent')).status).toBe(409);
  const { races } = await admin.read('/lookups');
  expect(races.filter(({ formerly }) => formerly.length > 0)).toMatchObject([
    { value: 'Asian American', formerly: ['Asian'], retired: false },
  ]);
});
