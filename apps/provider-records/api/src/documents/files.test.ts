import { randomUUID } from 'node:crypto';
import { files, borrowPortal } from '@hearth/testing';
import sharp from 'sharp';

let portal, foster, field, home;
beforeAll(async () => {
  portal = await borrowPortal();
  [foster, field] = [await portal.as('foster'), await portal.as('field')];
  home = foster.home;
});
afterAll(() => portal.stop());

const upload = (name, content) => foster.upload(`${home}/files`, name, content);
const attach = (id, who = foster) =>
  who.post(`${who.home}/requests`, {
    id: randomUUID(),
    kind: 'message',
    description: 'See this',
    fileIds: [id],
  });

async function storedAs(name, content) {
  const file = (await upload(name, content)).body;
  const request = (await attach(file.id)).body;
  return foster.get(`${home}/requests/${request.id}/files/${file.id}`);
}

const pdfOf = (bytes) => Buffer.concat([files.pdf], bytes);

test('25 MB is accepted, and one byte more is refused', async () => {
  expect((await upload('a.pdf', pdfOf(25 * 2 ** 20))).status).toBe(201);
  expect((await upload('a.pdf', pdfOf(25 * 2 ** 20 + 1))).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining('larger than 25 MB'),
  });
});

test.each([
  ['a program', files.program],
  ['a web page', '<html><script>alert(1)</script></html>'],
  ['an empty file', ''],
  ['half a photo', files.heic.subarray(0, 300)],
])('%s named .pdf is refused', async (_what, content) => {
  expect((await upload('letter.pdf', content)).status).toBe(415);
});

test('a download is named by its content, and is never run as a page', async () => {
  const { headers } = await storedAs('Año "2024".html', files.pdf);
  expect(headers.get('content-type')).toBe('application/pdf');
  expect(headers.get('content-disposition')).toMatch(/^attachment; .*\.pdf/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('cache-control')).toBe('no-store');
});

test("an iPhone's photo becomes a JPEG without its location", async () => {
  const photo = await sharp((await storedAs('IMG_0042.HEIC', files.heic)).body).metadata();
  expect(photo).toMatchObject({ format: 'jpeg', width: 64, height: 32 });
  expect(photo.exif).toBeUndefined();
});

test('a photo taken sideways comes out upright', async () => {
  const create = { width: 64, height: 32, channels: 3, background: 'red' };
  const sideways = await sharp({ create }).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await sharp((await storedAs('a.jpg', sideways)).body).metadata()).toMatchObject({
    width: 32,
    height: 64,
  });
});

test("knowing a file's id is no way to read it", async () => {
  const { id } = (await upload('private.pdf', files.pdf)).body;
  expect((await attach(id, await portal.as('kinship'))).status).toBe(400);
});

test('a Monthly Report is hidden from the family by every road, and staff see it', async () => {
  const report = (await field.read(`${home}/documents`)).items.find(
    ({ type }) => type === 'Monthly Report',
  );
  const path = `${home}/documents/${report.id}`;
  expect((await field.get(`${path}/file`)).status).toBe(200);

  expect((await foster.read(`${home}/documents`)).items.map(({ type }) => type)).toEqual([
    'Safety inspection',
    'License',
  ]);
  expect((await foster.get(path)).status).toBe(404);
  expect((await foster.get(`${path}/file`)).status).toBe(404);
  expect((await attach(report.fileId)).status).toBe(400);
  const about = {
    id: randomUUID(),
    kind: 'update',
    section: 'documents',
    rowId: report.id,
    description: 'x',
  };
  expect((await foster.post(`${home}/requests`, about)).status).toBe(404);
});

test('staff replace the level of care definitions, with a PDF only', async () => {
  const path = '/provider-records/level-of-care-definitions/file';
  expect((await field.upload(path, 'a.pdf', files.heic, 'PUT')).status).toBe(415);
  await field.upload(path, 'Levels.pdf', files.pdf, 'PUT');
  expect((await foster.get(path)).body).toEqual(files.pdf);
});
