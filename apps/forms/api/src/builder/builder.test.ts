import { randomUUID } from 'node:crypto';
import { borrowPortal, publishForm, smallForm } from '@hearth/testing';

let portal, admin;
beforeEach(async () => {
  portal = await borrowPortal();
  admin = await portal.as('admin');
});
afterEach(() => portal.stop());

const words = (en, es = '') => ({ en, es });
const ask = (key, kind, more) => ({ key, kind, label: words(key), ...more });

async function begin(draft) {
  const id = randomUUID();
  expect((await admin.post('/forms/designs', { id, draft })).status).toBe(201);
  return { id, path: `/forms/designs/${id}` };
}

const trailOf = async (id) =>
  (
    await portal.query(`SELECT action FROM shared.audit WHERE subject_id = '${id}' ORDER BY id`)
  ).map(({ action }) => action);

test('an unfinished draft is saved with its text cleaned, and a stale save overwrites nothing', async () => {
  const { id, path } = await begin(smallForm([]));
  expect((await admin.post('/forms/designs', { id, draft: smallForm([]) })).status).toBe(201);
  expect((await admin.post('/forms/designs', { id, draft: smallForm() })).status).toBe(409);

  const draft = smallForm([], { title: words(' <b>Pool\u200B\u0000 check ') });
  expect((await admin.put(path, { version: 1, draft })).body).toEqual({ version: 2 });
  expect((await admin.put(path, { version: 2, draft })).body).toEqual({ version: 3 });
  const other = await portal.as('adminstaff');
  expect((await other.put(path, { version: 2, draft: smallForm() })).status).toBe(409);
  expect((await other.post(`${path}/publish`, { version: 2 })).status).toBe(409);
  expect((await other.read(path)).draft.title.en).toBe('<b>Pool check');

  await other.put(path, { version: 3, draft });
  expect(await trailOf(id)).toEqual(['design.create', 'design.update', 'design.update']);
});

test.each([
  ['key', smallForm([ask('__proto__', 'text')]), 'draft.sections.0.questions.0.key'],
  ['kind', smallForm([ask('qa', 'script')]), 'draft.sections.0.questions.0.kind'],
  ['length', smallForm([], { title: words('x'.repeat(121)) }), 'draft.title.en'],
  ['size', smallForm(Array(401).fill(ask('qa', 'text'))), 'draft.sections.0.questions'],
])('a draft with a wrong %s is refused', async (_, draft, field) => {
  const { status, body } = await admin.post('/forms/designs', { id: randomUUID(), draft });
  expect([status, body.errors[0].field]).toEqual([400, field]);
});

test('a draft with faults is refused with each cause, at its question', async () => {
  const when = { question: 'qgone', options: [] };
  const { path } = await begin(
    smallForm([ask('qa', 'text', { when })], { homeTypeIds: [randomUUID()], states: ['ZZ'] }),
  );
  const { status, body } = await admin.post(`${path}/publish`, { version: 1 });
  expect(status).toBe(400);
  expect(body.errors.map(({ field, message }) => [field, message])).toEqual([
    ['form', expect.stringMatching(/state that the agency does not serve/)],
    ['form', expect.stringMatching(/type of home/)],
    ['qa', expect.stringMatching(/question that was removed/)],
  ]);
  expect((await admin.read(path)).published).toBeNull();
});

test('only a change makes a version, and earlier versions stay as they were', async () => {
  const { id, path } = await begin(smallForm());
  const [one, other] = await Promise.all(
    [1, 1].map((version) => admin.post(`${path}/publish`, { version })),
  );
  const first = one.body.published;
  expect(other.body.published).toEqual(first);
  const leftOver = smallForm([
    { ...smallForm().sections[0].questions[0], min: 3, required: false },
  ]);
  expect((await publishForm(admin, leftOver, id)).definitionId).toBe(first.id);

  const listed = async () => (await admin.read('/forms/designs?search=smoke')).items;
  expect(await listed()).toMatchObject([{ id, number: 1, changed: false }]);
  await admin.put(path, { version: 2, draft: smallForm([ask('qday', 'date')]) });
  expect(await listed()).toMatchObject([{ number: 1, changed: true }]);
  await admin.post(`${path}/publish`, { version: 3 });

  expect((await admin.read(`${path}/versions`)).items.map(({ number }) => number)).toEqual([2, 1]);
  expect((await admin.read(`${path}/versions/${first.id}`)).definition).toEqual(smallForm());
  expect((await trailOf(id)).filter((action) => action === 'design.publish')).toHaveLength(2);
});

test('later versions keep the subject, the filler, and what every key ever stood for', async () => {
  const { designId } = await publishForm(admin, smallForm([ask('qa', 'text')]));
  const next = (...form) => publishForm(admin, smallForm(...form), designId);
  await expect(next([ask('qa', 'text')], { about: 'child' })).rejects.toThrow(/cannot change/);
  await expect(next([ask('qa', 'text')], { filledBy: 'staff' })).rejects.toThrow(/cannot change/);
  await next([ask('qb', 'text')]);
  await expect(next([ask('qa', 'date')])).rejects.toThrow(/published for something else/);
  await next([ask('qa', 'text')]);
});

test('a published form is retired and brought back, and only an unpublished one is deleted', async () => {
  const { designId } = await publishForm(admin, smallForm());
  const path = `/forms/designs/${designId}`;
  expect((await admin.send('DELETE', path)).status).toBe(409);
  await admin.post(`${path}/retire`);
  expect((await admin.post(`${path}/retire`)).body.retired).toBe(true);
  await expect(publishForm(admin, smallForm([ask('qb', 'date')]), designId)).rejects.toThrow(
    /retired/,
  );
  expect((await admin.post(`${path}/restore`)).body.retired).toBe(false);
  expect((await trailOf(designId)).slice(2)).toEqual([
    'design.retire',
    'design.update',
    'design.restore',
  ]);

  const begun = await begin(smallForm());
  expect((await admin.post(`${begun.path}/retire`)).status).toBe(409);
  expect((await admin.send('DELETE', begun.path)).status).toBe(204);
  expect((await admin.put(begun.path, { version: 1, draft: smallForm() })).status).toBe(404);
});

test('the demo has reviewed and published the samples', async () => {
  const { items } = await admin.read('/forms/designs');
  expect(items.map(({ title, number, sample }) => [title.en, number, sample])).toEqual([
    ['Clothing inventory', 1, false],
    ['Fire and tornado drill', 1, false],
    ['License application', 1, false],
    ['Permission request', 1, false],
    ['Vehicle and insurance record', 1, false],
  ]);
});
