import { addMonths } from '@hearth/contracts';
import {
  addHome,
  borrowPortal,
  caseOf,
  checklistOf,
  day,
  outboxSettled,
  reviewChecklists,
  unreadOf,
} from '@hearth/testing';

const [SOON, EXPIRED] = ['A licensing item expires soon', 'A licensing item has expired'];

let portal, kinship, field, supervisor, list;
beforeEach(async () => {
  portal = await borrowPortal();
  [kinship, field, supervisor] = await Promise.all(
    ['kinship', 'field', 'supervisor'].map(portal.as),
  );
  list = checklistOf(kinship.session.providerId);
  // The other homes have dates of their own.
  await portal.query(
    `UPDATE provider_records.providers SET end_date = '2020-01-01' WHERE id <> $1`,
    [kinship.session.providerId],
  );
});
afterEach(() => portal.stop());

/** What the family, its worker and the supervisor are told at a review. */
async function toldAfter(daysSince) {
  await portal.query('DELETE FROM shared.notices');
  await reviewChecklists(portal, daysSince);
  return Promise.all([kinship, field, supervisor].map(unreadOf));
}
const expireIn = (name, days) => list.record(field, name, { date: day(-1), endDate: day(days) });
const applications = async () =>
  (await list.read(field)).applications.map(({ purpose, status }) => `${purpose} ${status}`);

async function endLicense(days) {
  const [{ id, version }] = (await field.read(`${kinship.home}/licenses`)).items;
  await field.patch(`${kinship.home}/licenses/${id}`, { version, endDate: day(days) });
  await outboxSettled(portal);
}

test.each([
  [61, [[], [], []]],
  [60, [[SOON], [SOON], []]],
  [30, [[SOON], [SOON], []]],
  [8, [[], [], []]],
  [7, [[SOON], [SOON], []]],
  [-1, [[EXPIRED], [EXPIRED], [EXPIRED]]],
])('%i days before an expiry, once', async (days, told) => {
  await expireIn('Car insurance', days);
  await expireIn('Rabies', days);
  expect(await toldAfter(1)).toEqual(told);
  await expireIn('Photo ID', 500);
  expect(await toldAfter(0)).toEqual([[], [], []]);
});

test('days that were missed are made up for, and what is hidden from the family goes to staff alone', async () => {
  await expireIn('Fingerprint check: Linh', 28);
  expect(await toldAfter(3)).toEqual([[], [SOON], []]);
});

test('a birthday that adds items is told', async () => {
  await portal.query(
    `UPDATE provider_records.household SET birth_date = $1 WHERE name LIKE 'Kim %'`,
    [addMonths(day(0), -18 * 12)],
  );
  const needed = ['A licensing item is now needed'];
  expect(await toldAfter(1)).toEqual([needed, needed, []]);
});

test('a template that is turned on tells nobody of what is past, however long it was off', async () => {
  await expireIn('Car insurance', -1);
  await portal.query('UPDATE provider_records.templates SET active = false');
  await reviewChecklists(portal);
  await endLicense(50);
  await portal.query('UPDATE provider_records.templates SET active = true');
  expect(await toldAfter(100)).toEqual([[], [], []]);
  expect(await applications()).toEqual(['renewal open']);
});

test('a renewal opens 90 days ahead, and goes when the end date was mistyped', async () => {
  await endLicense(91);
  expect(await applications()).toEqual([]);
  await portal.query(`UPDATE provider_records.licenses SET end_date = end_date - 1`);
  expect(await toldAfter(1)).toEqual([
    ['It is time to renew your license'],
    ['A renewal has opened'],
    [],
  ]);
  await endLicense(400);
  expect(await applications()).toEqual(['renewal closed']);
  await endLicense(90);
  expect(await applications()).toEqual(['renewal open', 'renewal closed']);
  await list.move(field, 'closed');
  await reviewChecklists(portal, 1);
  expect(await applications()).toEqual(['renewal closed', 'renewal closed']);
});

test('the counts that are kept never lag behind a change', async () => {
  const counts = async () =>
    (
      await portal.query(
        'SELECT missing, lapsed FROM provider_records.published_checks WHERE provider_id = $1',
        [kinship.session.providerId],
      )
    )[0];
  await portal.query(
    `INSERT INTO provider_records.vehicles (id, provider_id, name) VALUES (gen_random_uuid(), $1, 'Van')`,
    [kinship.session.providerId],
  );
  expect(await counts()).toEqual({ missing: 1, lapsed: 0 });
  await reviewChecklists(portal);
  expect(await portal.query('SELECT FROM provider_records.stale_tallies')).toEqual([]);
  expect(await counts()).toEqual({ missing: 1, lapsed: 0 });
  await expireIn('Car insurance: Van', -1);
  expect(await counts()).toEqual({ missing: 0, lapsed: 1 });
});

test.each([
  [0, false],
  [1, true],
  [61, false],
])('with an expiry in %i days, that the counts hold overnight is %s', async (days, lasts) => {
  await expireIn('Car insurance', days);
  await reviewChecklists(portal);
  expect(
    await portal.query('SELECT lasts FROM provider_records.tallies WHERE id = $1', [
      kinship.session.providerId,
    ]),
  ).toEqual([{ lasts }]);
});

test('the application that a placement opened goes when that is undone, unless someone has worked on it', async () => {
  const admin = await portal.as('admin');
  const [home, lucia] = [await addHome(admin), caseOf(admin, await portal.childId('Lucía'))];
  const list = checklistOf(home.id);
  async function statuses() {
    await outboxSettled(portal);
    return (await list.read(admin)).applications.map(({ status }) => status);
  }
  const { id } = await lucia.place({ session: { providerId: home.id } });
  expect(await statuses()).toEqual(['open']);
  await lucia.undo(id);
  expect(await statuses()).toEqual(['closed']);
  await admin.post(`${lucia.path}/placements/${id}/reopening`, { version: 2 });
  expect(await statuses()).toEqual(['open', 'closed']);
  await list.record(admin, (await list.read(admin)).items[0]);
  await lucia.undo(id);
  expect(await statuses()).toEqual(['open', 'closed']);
});

test('a license that was closed by mistake leaves no application, and adds nothing to past packets', async () => {
  const packet = () =>
    field.read(`/providers/${kinship.session.providerId}/packet?from=${day(-60)}&to=${day(-5)}`);
  async function setStatus(status) {
    const { items } = await field.read(`${kinship.home}/licenses`);
    const [{ id, version }] = items;
    expect((await field.patch(`${kinship.home}/licenses/${id}`, { version, status })).status).toBe(
      200,
    );
    await outboxSettled(portal);
    return (await list.read(field)).applications.map((one) => one.status);
  }
  const missingOf = ({ items }) => items.flatMap(({ missing }) => missing);
  const before = missingOf(await packet());
  expect(await setStatus('Closed')).toContain('open');
  expect(missingOf(await packet())).toEqual(before);
  expect(await setStatus('Active')).not.toContain('open');
});
