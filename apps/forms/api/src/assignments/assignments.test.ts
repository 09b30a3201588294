import { randomUUID } from 'node:crypto';
import { dateIn } from '@hearth/contracts';
import {
  addHome,
  asking,
  borrowPortal,
  day,
  eventually,
  publishForm,
  queueOf,
  smallForm,
} from '@hearth/testing';

let portal, admin, foster, field, home, form;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster, field] = await Promise.all(
    ['admin', 'foster', 'field'].map((one) => portal.as(one)),
  );
  home = `/forms/providers/${foster.session.providerId}`;
});
afterEach(() => portal.stop());

const dated = [asking('qday', 'date', { required: true, dates: true })];
const publish = async (more) => (form = await publishForm(admin, smallForm(dated, more)));
async function assign(terms, path = '/forms', who = admin) {
  const id = randomUUID();
  return {
    id,
    ...(await who.post(`${path}/assignments`, { id, designId: form.designId, ...terms })),
  };
}
const send = (qday, more) =>
  foster.post(`${home}/custom-forms`, {
    id: randomUUID(),
    definitionId: form.definitionId,
    qday,
    ...more,
  });
const isOurs = ({ title }) => title.values?.form?.[0] === 'Smoke alarm check';
const todos = async () => (await foster.read(`${home}/todos`)).items.filter(isOurs);
const dueDays = async () =>
  (await todos()).map(({ at }) => dateIn('America/Chicago', new Date(at)));
const queue = async () => (await queueOf(field, 'forms')).filter(isOurs);
const counts = async () => (await admin.read(`/forms/assignments?form=${form.designId}`)).items[0];

/** As if it had been made long ago, when the demo's homes were there already. */
const since = (dueDate) =>
  portal.query(
    `SET session_replication_role = replica;
     UPDATE forms.assignments SET due_date = '${dueDate}', created_at = '2020-01-01' WHERE design_id = '${form.designId}';
     UPDATE shared.audit SET at = '2020-01-01' WHERE at > '2020-01-01' AND section IN ('providers', 'household');
     RESET session_replication_role`,
  );

test.each([
  ['monthly', '2024-01-31', undefined, '2024-01-31'],
  ['monthly', '2024-01-31', '2024-01-02', '2024-02-29'],
  ['monthly', '2024-01-30', '2024-02-29', '2024-03-30'],
  ['monthly', '2024-04-30', '2024-04-01', '2024-05-31'],
  ['monthly', '2024-04-10', '2023-11-20', '2024-04-10'],
  ['monthly', '2024-04-10', '2024-12-11', '2025-01-10'],
  ['yearly', '2022-06-15', '2022-04-15', '2022-06-15'],
  ['yearly', '2022-06-15', '2022-04-16', '2023-06-15'],
  ['yearly', '2022-06-15', '2023-01-05', '2023-06-15'],
  ['yearly', '2020-02-29', '2020-03-01', '2021-02-28'],
])('%s from %s, last sent for %s, is due %s', async (repeat, first, last, due) => {
  await publish();
  await assign({ repeat, dueDate: day(0) });
  await since(first);
  if (last) await send(last);
  expect(await dueDays()).toEqual([due]);
});

test('a monthly form is one to-do, which leads to its draft, is late for staff, and is settled by one of this month', async () => {
  await publish();
  await assign({ repeat: 'monthly', dueDate: day(0) });
  expect(await queue()).toEqual([]);
  await eventually(async () =>
    expect((await foster.read('/notices')).items[0].title.values.form[0]).toBe('Smoke alarm check'),
  );
  await since('2024-01-15');
  const [id, writer] = [randomUUID(), randomUUID()];
  const draft = { definitionId: form.definitionId, version: 0, writer, typed: {} };
  await foster.put(`${home}/custom-forms/${id}/draft`, draft);
  expect(await todos()).toMatchObject([{ clock: 'due', link: expect.stringContaining(id) }]);
  const before = await counts();
  expect(await queue()).toContainEqual(expect.objectContaining({ passive: true }));

  await addHome(admin);
  await send(day(0), { id, draft: { version: 1, writer } });
  expect(await todos()).toEqual([]);
  expect((await counts()).overdue).toBe(before.overdue - 1);
});

test('once counts only what is sent after it, for each child, and can be moved, stopped and resumed', async () => {
  await publish({ about: 'child' });
  const childId = await portal.childId('Mateo');
  await send(day(0), { childId });
  const terms = { repeat: 'once', dueDate: day(3) };
  expect((await assign({ ...terms, dueDate: day(-1) }, home, field)).status).toBe(400);
  const { id } = await assign(terms, home, field);
  expect((await assign(terms, home, field)).status).toBe(409);
  await assign({ ...terms, dueDate: day(9) });
  const children = await dueDays();
  expect(new Set(children)).toEqual(new Set([day(3)]));
  await send(day(0), { childId });
  expect(await todos()).toHaveLength(children.length - 1);

  const change = (version, more) =>
    field.put(`${home}/assignments/${id}`, { ...terms, version, ...more });
  await change(1, { dueDate: day(5) });
  expect((await dueDays())[0]).toBe(day(5));
  expect((await change(1, { ended: true })).status).toBe(409);
  await change(2, { ended: true });
  expect((await dueDays())[0]).toBe(day(9));
  await change(3);
  expect((await dueDays())[0]).toBe(day(3));
  await admin.post(`/forms/designs/${form.designId}/retire`);
  expect(await todos()).toEqual([]);
});

test('each new placement asks for it, and those from before do not', async () => {
  await publish({ about: 'child' });
  await assign({ repeat: 'placement', days: 10 });
  expect(await todos()).toEqual([]);
  const childId = await portal.childId('Mateo');
  await portal.query(
    `UPDATE children.placements SET begin_date = $1 WHERE child_id = $2 AND end_date IS NULL AND kind = 'Primary'`,
    [day(0), childId],
  );
  expect(await todos()).toMatchObject([{ days: 10, link: expect.stringContaining(childId) }]);
  await send(day(0), { childId });
  expect(await todos()).toEqual([]);
});

test("a staff form is in the queue alone, and a home outside a form's audience owes it only when named", async () => {
  await publish({ filledBy: 'staff' });
  await assign({ repeat: 'once', dueDate: day(3) }, home);
  expect([await todos(), await queue()]).toMatchObject([[], [{ days: 3, passive: false }]]);

  await publish({ states: ['OK'], about: 'member' });
  const offered = async () => JSON.stringify(await foster.read(`${home}/offered-forms`));
  await assign({ repeat: 'once', dueDate: day(3) });
  expect(await todos()).toEqual([]);
  expect(await offered()).not.toContain(form.designId);
  await assign({ repeat: 'once', dueDate: day(3) }, home);
  expect((await todos()).map(({ detail }) => detail.values.name)).toContain(foster.session.name);
  expect(await offered()).toContain(form.designId);
});

test('a form that was replaced by one about another child is owed again, and is asked for each month', async () => {
  await publish({ about: 'child', review: true });
  const { id: assignmentId } = await assign({ repeat: 'monthly', dueDate: day(0) }, home);
  const [mateo, sofia] = [await portal.childId('Mateo'), await portal.childId('Sofía')];
  const [id, revision] = [randomUUID(), randomUUID()];
  await send(day(0), { id, childId: mateo });
  await field.post(`${home}/custom-forms/${id}/review`, {
    id: revision,
    returns: true,
    text: 'Wrong child',
  });
  await send(day(0), { id: revision, childId: sofia });
  expect(await todos()).toMatchObject([{ link: expect.stringContaining(mateo) }]);

  await eventually(async () =>
    expect(
      await portal.query(
        `SELECT to_char(due_at AT TIME ZONE 'UTC', 'DD HH24') AS due FROM shared.outbox WHERE done_at IS NULL AND strpos(payload::text, $1) > 0`,
        [assignmentId],
      ),
    ).toEqual([{ due: '01 18' }]),
  );
});
