import { randomUUID } from 'node:crypto';
import { borrowPortal, CONTENT, files, publish, uploadContent } from '@hearth/testing';
import sharp from 'sharp';

let portal, editor, foster;
beforeAll(async () => {
  portal = await borrowPortal();
  [editor, foster] = await Promise.all(['editor', 'foster'].map(portal.as));
});
afterAll(() => portal.stop());

const shown = async ({ id }) => {
  const { status, body } = await foster.get(`${CONTENT}/published/${id}`);
  return status === 200 ? body.title : status;
};
const refusal = async (kind, values) => {
  const saving = { title: 'A', version: 0, publish: true, ...values };
  const { errors } = (await editor.put(`${CONTENT}/edit/${kind}/${randomUUID()}`, saving)).body;
  return Object.fromEntries(errors.map(({ field, message }) => [field, message]));
};

test('readers keep the published version until a draft is published or an earlier one restored', async () => {
  const item = await publish(editor, 'contacts', { title: 'First' });
  await editor.put(item.path, { title: 'Second', version: 1, publish: false });
  expect(await shown(item)).toBe('First');
  await editor.put(item.path, { title: 'Second', version: 2, publish: true });
  expect(await shown(item)).toBe('Second');
  await editor.post(`${item.path}/restore`, { version: 3, from: 1, publish: true });
  expect(await shown(item)).toBe('First');
  expect((await editor.read(`${item.path}/versions`)).total).toBe(4);

  await editor.post(`${item.path}/unpublish`, { version: 4 });
  expect(await shown(item)).toBe(404);
  expect((await editor.send('DELETE', `${item.path}?version=3`)).status).toBe(409);
  expect((await editor.send('DELETE', `${item.path}?version=4`)).status).toBe(204);
  expect((await editor.get(item.path)).status).toBe(404);
});

test('of two editors at once one is told, and a save that is sent twice counts once', async () => {
  const { path } = await publish(editor, 'contacts', { title: 'First' });
  const save = (title) => editor.put(path, { title, version: 1, publish: true });
  const answers = await Promise.all([save('Mine'), save('Yours')]);
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  const { title } = await editor.read(path);
  expect((await save(title)).body).toMatchObject({ title, version: 2 });
});

test('publishing needs what a draft may lack, and no end comes before its beginning', async () => {
  expect(await refusal('announcements', {})).toMatchObject({
    category: 'Please select announcement type',
    pictureId: 'Please select picture',
    beginDate: 'Please fill in begin date',
    endDate: 'Please fill in end date',
  });
  await publish(editor, 'announcements', { title: 'A', publish: false });
  const backward = { beginDate: '2030-02-02', endDate: '2030-02-01' };
  expect(Object.keys(await refusal('contacts', backward))).toEqual(['endDate']);
  expect(
    await refusal('events', { date: '2030-02-02', beginTime: '10:00', endTime: '09:00' }),
  ).toEqual({ endTime: 'This cannot be before the begin time' });
  const fileId = await uploadContent(editor, 'a.heic', files.heic);
  expect(await refusal('documents', { category: 'parenthandbook', fileId })).toEqual({
    fileId: 'Choose a PDF',
  });
});

test('nothing that could run survives, in text, links or files', async () => {
  const item = await publish(editor, 'events', {
    ...{ title: 'A', date: '2030-02-02', allDay: true, link: 'www.example.org' },
    text: '<p onclick="go()">Hi <a href="javascript:go()">there</a></p><script>go()</script>',
  });
  expect(item.link).toBe('https://www.example.org/');
  expect(item.text).toMatch(/Hi .*there/);
  expect(item.text).not.toContain('go()');
  // eslint-disable-next-line no-script-url -- it is the input under test
  expect(Object.keys(await refusal('events', { link: 'javascript:go()' }))).toEqual(['link']);
  for (const [name, content] of [
    ['a.svg', '<svg xmlns="http://www.w3.org/2000/svg" onload="go()"/>'],
    ['a.jpg', '<!doctype html><script>go()</script>'],
  ])
    expect((await editor.upload(`${CONTENT}/edit/files`, name, content)).status).toBe(415);
});

test('a picture is made small enough for a phone', async () => {
  const create = { width: 4000, height: 2000, channels: 3, background: 'teal' };
  const pictureId = await uploadContent(editor, 'a.png', await sharp({ create }).png().toBuffer());
  await publish(editor, 'slides', { title: 'Wide', pictureId, pictureAlt: 'Teal' });
  const { width, format } = await sharp(
    await foster.read(`${CONTENT}/files/${pictureId}`),
  ).metadata();
  expect(format).toBe('jpeg');
  expect(width).toBe(1280);
});

test('the carousel has an order for each state', async () => {
  const ids = async (reader, path) => (await reader.read(path)).items.map(({ id }) => id);
  const carousel = (reader, query = '') => ids(reader, `${CONTENT}/published?kind=slides${query}`);
  const [kansas, nebraska] = [
    await carousel(foster),
    await carousel(portal.visitor(), '&state=NE'),
  ];
  expect(nebraska.length).toBeGreaterThan(1);
  await editor.put(`${CONTENT}/order/slides`, { state: 'KS', ids: kansas.toReversed() });
  expect(await carousel(foster)).toEqual(kansas.toReversed());
  expect(await carousel(portal.visitor(), '&state=NE')).toEqual(nebraska);
});
