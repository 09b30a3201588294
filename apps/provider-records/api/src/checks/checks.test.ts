import { borrowPortal, checklistOf, day, queueOf, unreadOf } from '@hearth/testing';

const CAR = 'Car insurance';

let portal, foster, field, supervisor, admin, list;
beforeEach(async () => {
  portal = await borrowPortal();
  [foster, field, supervisor, admin] = await Promise.all(
    ['foster', 'field', 'supervisor', 'admin'].map(portal.as),
  );
  list = checklistOf(foster.session.providerId);
  await portal.query('DELETE FROM shared.notices; DELETE FROM provider_records.submissions');
});
afterEach(() => portal.stop());

const at = (path) => `${list.home}/${path}`;
const statuses = async (name = CAR) =>
  (await list.item(field, name)).submissions.map(({ status }) => status);
const familyTodos = async () =>
  (await foster.read(`${foster.home}/todos`)).items.filter(
    ({ title }) => title.values?.name?.[0] === CAR,
  );

test('a paper is sent, returned, sent again and accepted, and its to-do follows', async () => {
  expect(await familyTodos()).toMatchObject([{ days: expect.any(Number), clock: 'due' }]);
  const first = await list.upload(foster, CAR);
  expect((await foster.post(at('checklist/submissions'), first.sent)).status).toBe(204);
  expect([await statuses(), await familyTodos()]).toEqual([['sent'], []]);
  await field.post(at(`checklist/submissions/${first.id}/return`), { reason: 'Blurred' });
  expect(await list.item(foster, CAR)).toMatchObject({
    waitingOn: 'family',
    submissions: [{ reason: 'Blurred' }],
  });
  expect(await familyTodos()).toHaveLength(1);

  await list.upload(foster, CAR);
  const back = await list.upload(foster, CAR);
  expect(await unreadOf(field)).toEqual(Array(2).fill('A home has sent something to verify'));
  const accept = (who) => list.record(who, CAR, { submissionId: back.id, endDate: day(180) });
  expect(
    (await Promise.all([accept(field), accept(admin)])).map(({ status }) => status).sort(),
  ).toEqual([204, 409]);
  expect(await statuses()).toEqual(['accepted', 'accepted', 'returned']);
  expect(await list.item(foster, CAR)).toMatchObject({ state: 'met', expiresOn: day(180) });
  expect((await foster.post(at(`checklist/submissions/${back.id}/withdrawal`))).status).toBe(409);
});

test('a page that comes back is asked for again, while another waits', async () => {
  const front = await list.upload(foster, CAR);
  await list.upload(foster, CAR);
  await field.post(at(`checklist/submissions/${front.id}/return`), { reason: 'Blurred' });
  expect([(await list.item(foster, CAR)).waitingOn, (await familyTodos()).length]).toEqual([
    'family',
    1,
  ]);
  await list.upload(foster, CAR);
  expect([(await list.item(foster, CAR)).waitingOn, await familyTodos()]).toEqual(['staff', []]);
});

test('a check can be corrected, and voiding it brings back what was there before', async () => {
  const before = await list.item(field, CAR);
  const { id: submissionId } = await list.upload(foster, CAR);
  const { id, sent } = await list.record(field, CAR, { submissionId, endDate: day(180) });
  expect((await field.post(at('checks'), sent)).status).toBe(204);
  expect((await field.post(at('checks'), { ...sent, endDate: day(9) })).status).toBe(409);

  const correct = (days) =>
    field.put(at(`checks/${id}`), {
      version: 1,
      outcome: 'Passed',
      date: day(-1),
      endDate: day(days),
    });
  expect([(await correct(90)).status, (await correct(99)).status]).toEqual([204, 409]);
  expect((await list.item(field, CAR)).expiresOn).toBe(day(90));

  await field.post(at(`checks/${id}/voiding`), { reason: 'Another car' });
  expect(await list.item(field, CAR)).toMatchObject({
    expiresOn: before.expiresOn,
    waitingOn: 'staff',
  });
  expect(await statuses()).toEqual(['sent']);
});

test.each([
  [{ date: day(2) }, 'date'],
  [{ date: day(-3), endDate: day(-4) }, 'endDate'],
  [{ date: '0226-01-05' }, 'date'],
  [{ outcome: 'Waived' }, 'outcome'],
])('%j is refused', async (values, faulty) => {
  expect((await list.record(field, CAR, values)).body.errors).toMatchObject([{ field: faulty }]);
});

test('a waiver takes a supervisor who did not ask for it, and gives way to the check itself', async () => {
  const ask = (who) =>
    list.post(who, 'checklist/waivers', CAR, { reason: 'In the shop', until: day(100) });
  const decisions = async (who) =>
    (await queueOf(who, 'licenses')).filter(({ title }) => /waiver/.test(title.text));
  const declined = await ask(field);
  expect((await ask(admin)).status).toBe(409);
  const decline = (who) =>
    who.post(at(`checklist/submissions/${declined.id}/return`), { reason: 'No' });
  expect([(await decline(field)).status, (await decline(supervisor)).status]).toEqual([403, 204]);

  const { id } = await ask(supervisor);
  expect(await decisions(supervisor)).toEqual([]);
  const grant = async (who) => (await who.post(at(`checklist/waivers/${id}/approval`))).status;
  expect([await grant(supervisor), await grant(admin), await grant(admin)]).toEqual([
    403, 204, 204,
  ]);
  expect(await list.item(foster, CAR)).toMatchObject({
    waived: true,
    expiresOn: day(100),
    submissions: [],
  });

  await list.record(field, CAR, { date: day(-20), endDate: day(300) });
  expect(await list.item(foster, CAR)).toMatchObject({ waived: false, expiresOn: day(300) });
});

test('a visit is set, moved, and settled by its check', async () => {
  const set = (days) =>
    list.post(field, 'checklist/appointments', 'Home inspection', { date: day(days) });
  expect((await set(-2)).status).toBe(400);
  await set(3);
  await set(5);
  expect((await list.item(foster, 'Home inspection')).submissions).toMatchObject([
    { date: day(5) },
  ]);
  await list.record(field, 'Home inspection');
  expect(await statuses('Home inspection')).toEqual(['accepted']);
});
