import { randomUUID } from 'node:crypto';
import { applicant, borrowPortal, checklistOf, day, pdfText, unreadOf } from '@hearth/testing';

let portal, field, supervisor, admin, home, list;
beforeEach(async () => {
  portal = await borrowPortal();
  [field, supervisor, admin] = await Promise.all(['field', 'supervisor', 'admin'].map(portal.as));
  home = await applicant(field);
  ({ list } = home);
});
afterEach(() => portal.stop());

const application = async () => (await list.read(field)).applications[0];
const licenses = async () =>
  (await home.rows('licenses')).map(({ number, status }) => [number, status]);
const codes = (answers) => answers.map(({ status }) => status);

test('a complete list is recommended by one person and approved by another, once', async () => {
  expect((await list.recommend(field)).body.detail).toMatch(/^The list is not complete/);
  await list.complete(field);
  expect((await list.approve(supervisor)).status).toBe(409);
  await list.recommend(supervisor);
  expect((await list.approve(supervisor)).status).toBe(403);
  await list.move(admin, 'open');
  await list.recommend(field);

  const late = await list.upload(field, 'TB test');
  expect((await list.approve(supervisor)).status).toBe(409);
  await list.record(field, 'TB test', { submissionId: late.id });

  const lodger = await home.add('household', { name: 'Lodger', type: 'Other Adult' });
  expect((await list.approve(supervisor)).body.detail).toBe(
    'The list is not complete. Items still open: 6.',
  );
  await field.patch(`${home.path}/household/${lodger.id}`, { version: 1, endDate: home.day(0) });

  const both = await Promise.all([
    list.approve(supervisor),
    list.approve(admin, { number: 'NEW-2' }),
  ]);
  expect(codes(both).sort()).toEqual([204, 409]);
  expect(await licenses()).toHaveLength(1);
  expect((await home.profile()).license).toMatchObject({ standing: 'licensed', endDate: day(364) });
});

test('the file holds what was approved, whatever changes later', async () => {
  await list.record(field, 'Fingerprint', { notes: 'Cleared by the bureau' });
  await list.complete(field);
  await list.recommend(field, { note: 'A warm home' });
  await list.approve(supervisor);
  await portal.query('DELETE FROM provider_records.requirements');
  const { id, steps } = await application();
  const { body } = await field.get(`${home.path}/applications/${id}/steps/${steps.at(-1).id}/file`);
  const text = await pdfText(body);
  for (const words of [
    'NEW-1',
    'Fingerprint check for Rosa Vega',
    'Cleared by the bureau',
    'A warm home',
    supervisor.session.name,
  ])
    expect(text).toContain(words);
});

test('an approval can be taken back and given again, with one license throughout', async () => {
  await list.complete(field);
  await list.recommend(field);
  await list.approve(supervisor);
  expect(codes([await list.move(field, 'open'), await list.move(supervisor, 'open')])).toEqual([
    403, 204,
  ]);
  expect([await licenses(), (await home.profile()).license]).toEqual([
    [['NEW-1', 'Pending']],
    null,
  ]);
  await list.recommend(field);
  await list.approve(supervisor, { number: 'NEW-2' });
  expect(await licenses()).toEqual([['NEW-2', 'Active']]);
  expect((await application()).steps.filter(({ hasFile }) => hasFile)).toHaveLength(2);
});

test('with no template on, nothing can be approved', async () => {
  await portal.query('UPDATE provider_records.templates SET active = false');
  expect((await list.recommend(field)).body.detail).toMatch(/^This home has no list/);
});

test('each end has a reason, a denial takes a supervisor, and one is under way at a time', async () => {
  expect(
    codes([
      await list.open(field),
      await list.move(field, 'on-hold', { reason: ' ' }),
      await list.move(field, 'on-hold'),
      await list.recommend(field),
      await list.move(field, 'denied'),
      await list.move(supervisor, 'denied'),
      await list.move(field, 'open'),
      await list.open(field, 'renewal'),
    ]),
  ).toEqual([409, 400, 204, 409, 403, 204, 403, 400]);

  const { id, version } = await application();
  await list.open(supervisor);
  const reopening = { id: randomUUID(), version, status: 'open', reason: 'Appeal' };
  const reopen = async () =>
    (await supervisor.post(`${home.path}/applications/${id}/steps`, reopening)).status;
  expect(await reopen()).toBe(409);
  await list.move(field, 'closed');
  expect([await reopen(), await reopen()]).toEqual([204, 204]);
});

test('a caregiver withdraws, and another adult cannot', async () => {
  const kinship = await portal.as('kinship');
  const theirs = checklistOf(kinship.session.providerId);
  await theirs.open(field, 'renewal');
  const withdraw = (who) => theirs.step(who, 'withdrawal', { reason: 'We are moving' });
  expect(
    codes([await withdraw(await portal.asMember('Minh Nguyễn')), await withdraw(kinship)]),
  ).toEqual([403, 204]);
  expect(await unreadOf(field)).toContain('A family has withdrawn its application');
});
