import { randomUUID } from 'node:crypto';
import { addDays, dateIn } from '@hearth/contracts';
import {
  borrowPortal,
  CONTENT,
  files,
  publish,
  startRelease,
  uploadContent,
} from '@hearth/testing';
import sharp from 'sharp';

const inDays = (days) => addDays(dateIn('America/Chicago'), days);
const update = { title: 'Pool rules', date: '2026-01-05', text: '<p>Close the gate.</p>' };
const bilingual = {
  ...update,
  titleInSpanish: 'La piscina',
  textInSpanish: '<p>Cierre el portón.</p>',
};

describe('in the demo', () => {
  let portal, editor, foster;
  beforeAll(async () => {
    portal = await borrowPortal();
    [editor, foster] = [await portal.as('editor'), await portal.as('foster')];
  });
  afterAll(() => portal.stop());

  async function save({ path }, values) {
    const { version } = await editor.read(path);
    const { status, body } = await editor.put(path, { version, publish: true, ...values });
    expect(status).toBe(200);
    return body;
  }
  const read = async ({ id }, language = 'en') =>
    (await foster.get(`${CONTENT}/published/${id}?language=${language}`)).body;

  /** As if so many days had gone by. */
  async function age({ id }, days) {
    await portal.query(
      'UPDATE content_management.items SET interim_until = interim_until - $2::int WHERE id = $1',
      [id, days],
    );
    await portal.query(
      'UPDATE content_management.versions SET begin_date = begin_date - $2::int, end_date = end_date - $2::int WHERE item_id = $1',
      [id, days],
    );
  }

  test('the live version and its file stay until a later one begins, however often that is corrected', async () => {
    const [old, next] = [
      await uploadContent(editor, 'old.pdf', files.pdf),
      await uploadContent(editor, 'new.pdf', files.pdf),
    ];
    const form = { title: 'Rates', category: 'DCF_FORM' };
    const item = await publish(editor, 'forms', { ...form, fileId: old });
    await save(item, { ...form, fileId: next, beginDate: inDays(9) });
    expect(await save(item, { ...form, fileId: next, beginDate: inDays(5) })).toMatchObject({
      status: 'active',
      liveVersion: 1,
      nextVersion: 3,
      nextBeginDate: inDays(5),
    });
    const reached = async () => [
      (await read(item)).fileName,
      ...(await Promise.all(
        [old, next].map(async (id) => (await foster.get(`${CONTENT}/files/${id}`)).status),
      )),
    ];
    await age(item, 4);
    expect(await reached()).toEqual(['old.pdf', 200, 404]);
    await age(item, 1);
    expect(await reached()).toEqual(['new.pdf', 404, 200]);
    expect(await editor.read(item.path)).toMatchObject({ liveVersion: 3, nextVersion: null });
  });

  test('the earlier version still ends on its own date, and one that was taken down does not come back', async () => {
    const ending = await publish(editor, 'updates', { ...update, endDate: inDays(1) });
    await save(ending, { ...update, beginDate: inDays(5) });
    await age(ending, 2);
    expect([(await read(ending)).status, (await editor.read(ending.path)).status]).toEqual([
      404,
      'scheduled',
    ]);

    const down = await publish(editor, 'updates', update);
    await save(down, { ...update, beginDate: inDays(5) });
    await editor.post(`${down.path}/unpublish`, { version: 2 });
    await save(down, { ...update, beginDate: inDays(6) });
    expect((await read(down)).status).toBe(404);
  });

  test("the editors' list has what readers get beside a newer draft", async () => {
    const item = await publish(editor, 'updates', { ...update, title: 'Quokkas', states: ['KS'] });
    await save(item, { ...update, title: 'Quokkas', isPublic: true, publish: false });
    expect((await editor.read(`${CONTENT}/edit/updates?search=quokkas`)).items).toMatchObject([
      {
        version: 2,
        isPublic: true,
        status: 'active',
        live: { version: 1, isPublic: false, states: ['KS'] },
      },
    ]);
  });

  test('Spanish whose English has changed is held back until it is confirmed, corrected or true again', async () => {
    const item = await publish(editor, 'updates', bilingual);
    const changed = { ...bilingual, text: '<p>Lock the gate.</p>' };
    await save(item, { ...changed, publish: false });
    expect((await read(item, 'es')).text).toBe(bilingual.textInSpanish);
    expect((await save(item, changed)).outdatedSpanish).toEqual(['text']);
    expect(await read(item, 'es')).toMatchObject({
      title: 'La piscina',
      text: changed.text,
      language: 'en',
    });
    expect((await foster.read(`${CONTENT}/published?search=porton`)).total).toBe(0);

    expect((await save(item, bilingual)).outdatedSpanish).toEqual([]);
    const { version } = await save(item, changed);
    const confirm = () =>
      editor.post(`${item.path}/restore`, {
        version,
        from: version,
        publish: true,
        spanishConfirmed: true,
      });
    for (const { body } of await Promise.all([confirm(), confirm()]))
      expect(body.version).toBe(version + 1);
    expect((await read(item, 'es')).text).toBe(bilingual.textInSpanish);

    await save(item, { ...bilingual, text: '<p>Stay out.</p>' });
    await save(item, { ...bilingual, text: '<p>Stay out.</p>', textInSpanish: '<p>No entre.</p>' });
    expect((await read(item, 'es')).text).toBe('<p>No entre.</p>');
  });

  test("a course's modules keep their Spanish when they are moved, and lose only what was changed", async () => {
    const [one, two] = ['One', 'Two'].map((title) => ({
      title,
      titleInSpanish: `${title} es`,
      text: '<p>Words</p>',
    }));
    const course = {
      ...{ title: 'Evenings', credits: 1, passPercent: 80, certificateTitle: 'Certificate' },
      questions: [{ text: 'Yes?', answers: [{ text: 'Yes', right: true }, { text: 'No' }] }],
    };
    const item = await publish(editor, 'courses', { ...course, modules: [one, two] });
    await save(item, { ...course, modules: [two, { ...one, title: 'Three' }] });
    const { modules } = await foster.read(`${CONTENT}/courses/${item.id}?language=es`);
    expect(modules.map(({ title }) => title)).toEqual(['Two es', 'Three']);
  });

  test('forms go by title until they are put in order, and visitors get the public ones', async () => {
    const staff = await portal.as('adminstaff');
    const titles = async (who) =>
      (await who.read(`${CONTENT}/published?kind=forms`)).items.map(({ title }) => title);
    const byTitle = await titles(staff);
    expect(byTitle).toEqual(byTitle.toSorted());
    const { items } = await staff.read(`${CONTENT}/order/forms`);
    await staff.put(`${CONTENT}/order/forms`, { ids: items.map(({ id }) => id).toReversed() });
    expect(await titles(staff)).toEqual(byTitle.toReversed());

    expect(await titles(portal.visitor())).toEqual(['Home floor plan']);
    await publish(editor, 'help', { title: 'Logging in', text: '<p>Call us.</p>', isPublic: true });
    expect((await portal.visitor().read(`${CONTENT}/published?kind=help`)).items).toMatchObject([
      { title: 'Logging in' },
    ]);
  });

  test('a scan keeps its resolution as a form, and comes small as a picture', async () => {
    const scan = await sharp({
      create: { width: 5100, height: 6600, channels: 3, background: 'white' },
    })
      .png()
      .toBuffer();
    const upload = () => uploadContent(editor, 'scan.png', scan);
    const [fileId, pictureId] = [await upload(), await upload()];
    await publish(editor, 'forms', { title: 'Scan', category: 'DCF_FORM', fileId });
    await publish(editor, 'slides', { title: 'Scan', pictureId, pictureAlt: 'A page' });
    const heightOf = async (id) =>
      (await sharp(await foster.read(`${CONTENT}/files/${id}`)).metadata()).height;
    expect([await heightOf(fileId), await heightOf(pictureId)]).toEqual([6600, 1280]);
  });
});

test('Spanish that was left behind in the release is held back too', async () => {
  const id = randomUUID();
  const versions = [bilingual, { ...bilingual, text: '<p>Lock the gate.</p>' }].map(
    (fields, index) =>
      `(gen_random_uuid(), '${id}', ${index + 1}, '${JSON.stringify(fields)}', 'Pool rules', '', true, true, 'June')`,
  );
  const portal = await startRelease(
    1,
    `INSERT INTO content_management.items (id, kind, version, live_version) VALUES ('${id}', 'updates', 2, 2);
     INSERT INTO content_management.versions (id, item_id, version, fields, title, words, for_visitors, published, author_name) VALUES ${versions}`,
  );
  try {
    expect(await portal.visitor().read(`${CONTENT}/published/${id}?language=es`)).toMatchObject({
      title: 'La piscina',
      text: '<p>Lock the gate.</p>',
    });
  } finally {
    await portal.stop();
  }
});
