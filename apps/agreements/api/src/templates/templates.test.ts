import { randomUUID } from 'node:crypto';
import { mergeFields } from '@hearth/agreements-contract';
import { awaitAgreement, borrowPortal, pdfText, placeWith } from '@hearth/testing';

let portal, staff, foster, standard, path;
beforeEach(async () => {
  portal = await borrowPortal();
  [staff, foster] = await Promise.all(['adminstaff', 'foster'].map(portal.as));
  [standard] = (await staff.read('/agreements/templates')).items;
  path = `/agreements/templates/${standard.id}`;
});
afterEach(() => portal.stop());

const edit = (text, version = 1, more = {}) =>
  staff.put(path, { name: standard.name, text, version, ...more });
const add = (more) =>
  staff.post('/agreements/templates', {
    id: randomUUID(),
    name: 'Ours',
    text: '<p>Ours</p>',
    ...more,
  });
const previewOf = async (text) => (await staff.post('/agreements/template-preview', { text })).body;

test('an edit is a new version, which leaves what was issued as it was', async () => {
  expect(standard).toMatchObject({ standard: true, sample: true, version: 1 });
  const before = await awaitAgreement(foster, 'Sofía');
  for (const time of [1, 2])
    expect([time, (await edit('<p>New words</p>')).body]).toMatchObject([
      time,
      { version: 2, sample: false },
    ]);
  expect((await edit('<p>Other words</p>')).status).toBe(409);
  expect((await staff.read(`${path}/versions`)).items.map(({ version }) => version)).toEqual([
    2, 1,
  ]);
  expect((await staff.read(`${path}?version=1`)).text).toContain('Sample wording');
  expect((await foster.read(before.path)).text).toBe(before.text);
  await expect(portal.query(`UPDATE agreements.agreements SET text = ''`)).rejects.toThrow(
    'append-only',
  );
});

test('every field is filled in, and markup in a name stays text on screen and in the PDF', async () => {
  await edit(
    Object.keys(mergeFields)
      .map((name) => `<p>${name}: {{${name}}}</p>`)
      .join(''),
  );
  const name = 'Wren <b>{{agency}}</b> & $& Abbott';
  await portal.query(`UPDATE children.children SET name = $1 WHERE name = 'Wren Abbott'`, [name]);
  await placeWith(portal, foster, 'Wren');
  const { text, path } = await awaitAgreement(foster, 'Wren');
  expect(text).toContain(
    '<p>child name: Wren &lt;b&gt;{{agency}}&lt;/b&gt; &amp; $&amp; Abbott</p>',
  );
  for (const line of [
    'daily rate: $31.25',
    'client id: C-2007',
    'provider number: 900101',
    'admissions staff: Dana Whitfield',
    'home name: Okafor, Grace &amp; Samuel',
  ])
    expect(text).toContain(line);
  expect(text).not.toMatch(/not on record|undefined|null/);
  expect(pdfText(await foster.read(`${path}/pdf`))).toContain(`child name: ${name}`);
});

test('scripts and pictures are removed, and a field is read however it is written', async () => {
  const { body } = await edit(
    '<p onclick="x()">A<img src="https://example.org/a.png"></p><script>x()</script>',
  );
  expect(body.text).toBe('<p>A</p>');
  expect(
    await previewOf(
      '<p>{{ Child_Name }}, {{daily <b>rate}}</b> <a href="https://example.org/?{{worker}}">x</a></p>',
    ),
  ).toEqual({
    spanish: null,
    text: '<p>Sam Example, $30.00<strong></strong> <a href="https://example.org/?{{worker}}">x</a></p>',
  });
  expect((await previewOf('<p>{{child nmae}}</p>')).detail).toContain('no field {{child nmae}}');
  expect((await edit('<p>Pay {{daily rate} now</p>', 2)).body.detail).toContain('not complete');
});

test("a state's own template serves its homes, and a state has only one", async () => {
  expect((await add({ state: 'NE', text: '<p>Nebraska</p>' })).status).toBe(201);
  expect((await add({ state: 'KS', text: '<p>Kansas</p>' })).status).toBe(201);
  expect((await add({ state: 'KS' })).body.detail).toBe('"Ours" is already used in Kansas');
  expect((await edit('<p>A</p>', 1, { retired: true })).status).toBe(400);
  await placeWith(portal, foster, 'Wren');
  expect((await awaitAgreement(foster, 'Wren')).text).toBe('<p>Kansas</p>');
});

test('a Spanish text is issued beside its English, but not once it has fallen behind', async () => {
  const issued = await awaitAgreement(foster, 'Sofía');
  expect(issued.spanish).toMatch(/coloca a <strong>Sofía Rivera<.*, que nació el \d+ [a-z]+ \d{4}/);
  const reissued = async () => {
    const id = randomUUID();
    const list = issued.path.replace(`/${issued.id}`, '');
    await staff.post(list, { id, placementId: issued.placementId });
    return (await foster.read(`${list}/${id}`)).spanish;
  };
  const saved = async (...change) => (await edit(...change)).body;

  expect(await saved('<p>New</p>')).toMatchObject({ spanishOutdated: true });
  expect(await reissued()).toBeNull();
  const spanish = `${(await saved('<p>New</p>', 2)).spanish}<p> </p>`;
  expect(await saved('<p>New</p>', 2, { name: 'Renamed', spanish })).toMatchObject({
    spanishOutdated: true,
  });
  expect((await saved('<p>New</p>', 3, { spanish: '<p>{{niño}}</p>' })).errors).toMatchObject([
    { field: 'spanish' },
  ]);
  await saved('<p>New</p>', 3, { spanish: '<p>Nuevo: {{child name}}</p>' });
  expect(await reissued()).toBe('<p>Nuevo: Sofía Rivera</p>');
  expect(await saved('<p>New!</p>', 4)).toMatchObject({ spanishOutdated: true });
  expect(await saved('<p>New!</p>', 5, { spanishConfirmed: true })).toMatchObject({
    version: 6,
    spanishOutdated: false,
  });
  expect(await saved('<p>Newer</p>', 6, { spanish: null })).toMatchObject({
    spanish: null,
    spanishOutdated: false,
  });

  expect((await staff.read(issued.path)).spanish).toBe(issued.spanish);
  await expect(portal.query('UPDATE agreements.agreements SET spanish = NULL')).rejects.toThrow(
    'append-only',
  );
});
