import { borrowPortal } from '@hearth/testing';

let portal;
beforeEach(async () => (portal = await borrowPortal()));
afterEach(() => portal.stop());

const todosOf = async (login) =>
  (await (await portal.as(login)).read('/work-queue?kind=system')).items;
const record = (action, age) =>
  portal.query('INSERT INTO shared.audit (action, at) VALUES ($1, now() - $2::interval)', [
    action,
    age,
  ]);

test('two days after the last backup, an Admin of a real portal has a to-do until the next', async () => {
  await record('backup.create', '49 hours');
  expect(await todosOf('admin')).toEqual([]);
  await portal.query('UPDATE shared.agency_settings SET demo = false');
  expect(await todosOf('admin')).toMatchObject([
    { title: { text: 'Have the portal backed up' }, link: '/admin/system' },
  ]);
  expect(await todosOf('field')).toEqual([]);
  await record('backup.create', '47 hours');
  expect(await todosOf('admin')).toEqual([]);
});

test.each([
  ['1 day', 0],
  ['3 days', 1],
])('a portal without any backup that began %s ago has %i', async (age, count) => {
  await portal.query('UPDATE shared.agency_settings SET demo = false');
  await portal.query(
    `INSERT INTO shared.audit (id, action, at) OVERRIDING SYSTEM VALUE VALUES (0, 'user.create', now() - $1::interval)`,
    [age],
  );
  expect(await todosOf('admin')).toHaveLength(count);
});
