import { borrowPortal, files, publish } from '@hearth/testing';

let portal, admin, editor;
beforeAll(async () => {
  portal = await borrowPortal();
  [admin, editor] = await Promise.all([portal.as('admin'), portal.as('editor')]);
});
afterAll(() => portal.stop());

const change = (body) => admin.send('PATCH', '/lookups', body);

test('a new placing agency comes before Other, which stays as it is', async () => {
  const list = 'placingAgencies';
  await admin.post('/lookups', { list, value: 'Tribal court' });
  const { [list]: entries } = await admin.read('/lookups');
  expect(entries.slice(-3).map(({ value }) => value)).toEqual(['DCF', 'Tribal court', 'Other']);
  for (const edit of [{ wording: 'Another' }, { retired: true }])
    expect((await change({ list, value: 'Other', ...edit })).status).toBe(409);
});

test('a type of form keeps its code in the API when it is reworded, and a new type goes by its wording', async () => {
  const list = 'formCategories';
  await change({ list, value: 'DCF forms', wording: 'State papers' });
  await admin.post('/lookups', { list, value: 'Court papers' });
  const upload = await editor.upload('/content-management/edit/files', 'a.pdf', files.pdf);
  for (const category of ['DCF_FORM', 'State papers', 'Court papers'])
    await publish(editor, 'forms', {
      title: 'Zebra',
      category,
      fileId: upload.body.id,
      isPublic: true,
    });

  const visitor = portal.visitor();
  const ofType = async (type) =>
    (await visitor.read(`/content-management/published?kind=forms&search=Zebra&category=${type}`))
      .items;
  const coded = { category: 'DCF_FORM', categoryLabel: 'State papers' };
  expect(await ofType('DCF_FORM')).toMatchObject([coded, coded]);
  expect(await ofType('State papers')).toMatchObject([coded, coded]);
  expect(await ofType('Court papers')).toMatchObject([
    { category: 'Court papers', categoryLabel: null },
  ]);
  const { items } = await visitor.read('/content-management/form-types');
  expect(items.map(({ value }) => value)).toEqual(
    expect.arrayContaining(['State papers', 'Court papers']),
  );
});
