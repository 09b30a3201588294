import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { borrowPortal, files, pdfImages } from '@hearth/testing';
import cfb from 'cfb';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';

let portal, foster;
beforeAll(async () => {
  portal = await borrowPortal();
  foster = await portal.as('foster');
});
afterAll(() => portal.stop());

const upload = (name, content) => foster.upload(`${foster.home}/files`, name, content);

async function stored(name, content) {
  const { status, body: file } = await upload(name, content);
  expect({ status, ...file }).toMatchObject({ status: 201 });
  const message = { id: randomUUID(), kind: 'message', description: 'See', fileIds: [file.id] };
  await foster.post(`${foster.home}/requests`, message);
  const { body, headers } = await foster.get(
    `${foster.home}/requests/${message.id}/files/${file.id}`,
  );
  return { name: file.name, type: headers.get('content-type'), body };
}

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function compound(...paths) {
  const container = cfb.utils.cfb_new();
  for (const path of paths) cfb.utils.cfb_add(container, path, Buffer.alloc(5000, 1));
  return Buffer.from(cfb.write(container, { type: 'buffer' }));
}
const openDocument = (kind) =>
  zipSync({
    mimetype: [strToU8(`application/vnd.oasis.opendocument.${kind}`), { level: 0 }],
    'content.xml': strToU8('<a/>'),
  });

const noise = { type: 'gaussian', mean: 128, sigma: 30 };
const jpeg = () =>
  sharp({ create: { width: 400, height: 300, channels: 3, background: 'red', noise } })
    .jpeg()
    .toBuffer();

/** Each page is black from its top down to a line of its own. */
function scan({ pages, width = 850, height = 1100, dpi = [100, 100], ...options }) {
  const pixels = Buffer.alloc(width * height * pages, 255);
  for (let page = 0; page < pages; page++)
    pixels.fill(
      0,
      page * width * height,
      (page * height + Math.min(height, 100 * (page + 1))) * width,
    );
  return sharp(pixels, { raw: { width, height: height * pages, channels: 1, pageHeight: height } })
    .toColourspace('b-w')
    .tiff({ xres: dpi[0] / 25.4, yres: dpi[1] / 25.4, ...options })
    .toBuffer();
}
const G4 = { compression: 'ccittfax4', bitdepth: 1 };

test.each([
  ['letter.doc', compound('WordDocument', 'ObjectPool/1/Workbook'), 'letter.doc'],
  ['miles.doc', compound('Workbook'), 'miles.xls'],
  ['letter.odt', openDocument('text'), 'letter.odt'],
  ['miles.ods', openDocument('spreadsheet'), 'miles.ods'],
  ['letter.doc', '{\\rtf1\\ansi Hello}', 'letter.rtf'],
  ['note.TXT', 'BMI is 17.\r\n', 'note.txt'],
  ['note.txt', Buffer.from('José', 'latin1'), 'note.txt'],
  ['note.txt', Buffer.from('\uFEFFJosé', 'utf16le'), 'note.txt'],
  ['scan.pdf', join('\uFEFF\r\n', files.pdf), 'scan.pdf'],
  ['scan', join(Buffer.alloc(900), files.pdf), 'scan.pdf'],
  ['scan.txt', files.pdf, 'scan.pdf'],
])('%s (%#) is kept byte for byte', async (name, content, kept) => {
  const file = await stored(name, content);
  expect(file.name).toBe(kept);
  expect(file.body.equals(Buffer.from(content))).toBe(true);
});

test('a web page named .txt stays text', async () => {
  expect((await stored('a.txt', '<html><script>alert(1)</script>')).type).toBe('text/plain');
});

test.each([
  ['a.pdf', '', 'is empty'],
  ['a.pdf', files.program, 'is a program'],
  ['a.txt', files.program, 'is a program'],
  ['a.xls', '<html><table></table></html>', 'is a web page'],
  ['a.docx', compound('EncryptionInfo', 'EncryptedPackage'), 'locked with a password'],
  ['a.doc', compound('WordDocument', 'Macros/VBA/dir'), 'has macros'],
  ['a.ppt', compound('PowerPoint Document'), 'is a .ppt file'],
  ['a.doc', compound('WordDocument').subarray(0, 300), 'is damaged'],
  ['a.zip', zipSync({ 'a.pdf': files.pdf }), 'is a ZIP'],
  ['a.mov', join([0, 0, 0, 20], 'ftypqt  ', Buffer.alloc(50)), 'is a video'],
  ['a.heic', files.heic48.subarray(0, -10_000), 'is damaged'],
  ['a.pdf', Buffer.alloc(100, 1), 'is not a PDF, a photo'],
  ['a.pdf', files.pdf.subarray(0, 40), 'not saved whole'],
  [
    'a.pdf',
    '%PDF-1.6\n1 0 obj <</Linearized 1/L 90000>> endobj trailer <</Root 2 0 R>> 3 0',
    'not saved whole',
  ],
  ['miles.csv', 'day,miles\n1,20', 'is a .csv file'],
])('%s (%#) is refused for its real cause', async (name, content, cause) => {
  expect((await upload(name, content)).body).toMatchObject({
    status: 415,
    detail: expect.stringContaining(cause),
  });
});

test('a JPEG with a harmless quirk comes out like a clean one', async () => {
  const clean = await jpeg();
  const oddScanHeader = Buffer.from(clean);
  oddScanHeader[clean.indexOf(Buffer.from([0xff, 0xda])) + 12] = 0;
  const tables = clean.indexOf(Buffer.from([0xff, 0xc4]));
  const padded = join(clean.subarray(0, tables), [0, 0, 0], clean.subarray(tables));
  const { body } = await stored('a.jpg', clean);
  for (const quirky of [oddScanHeader, padded, clean.subarray(0, -2), join(clean, 'a trailer')])
    expect((await stored('a.jpg', quirky)).body.equals(body)).toBe(true);

  const half = clean.length / 2;
  for (const cut of [
    clean.subarray(0, half),
    oddScanHeader.subarray(0, half),
    join(clean.subarray(0, half), clean.subarray(-2)),
    join(oddScanHeader.subarray(0, half), clean.subarray(-2)),
    Buffer.from(clean).fill(0, Math.floor(half)),
  ])
    expect((await upload('a.jpg', cut)).body.detail).toContain('not saved whole');
});

test('a long screenshot stays readable, and a name without an ending stays whole', async () => {
  const create = { width: 1080, height: 9000, channels: 3, background: 'white' };
  const { name, body } = await stored(
    'Texts with Dr. Smith today',
    await sharp({ create }).png().toBuffer(),
  );
  expect([name, (await sharp(body).metadata()).width]).toEqual([
    'Texts with Dr. Smith today.jpg',
    1080,
  ]);
});

test('a picture of too many pixels is told so', async () => {
  const huge = await jpeg();
  const frame = huge.indexOf(Buffer.from([0xff, 0xc0]));
  huge.writeUInt16BE(12_240, frame + 5);
  huge.writeUInt16BE(16_320, frame + 7);
  expect((await upload('a.jpg', huge)).body.detail).toContain('more than 120 megapixels');
});

test('a 48 MP HEIC comes out upright and in its colors', async () => {
  const photo = sharp((await stored('IMG_1.HEIC', files.heic48)).body);
  expect(await photo.metadata()).toMatchObject({ width: 3024, height: 4032 });
  // The top of each tile is red, and the photo was taken with a quarter turn.
  const spot = (left) =>
    photo.clone().extract({ left, top: 0, width: 64, height: 64 }).resize(1, 1);
  const [red, green] = await spot(2950).raw().toBuffer();
  const [grayRed, grayGreen] = await spot(2800).raw().toBuffer();
  expect(red - green).toBeGreaterThan(100);
  expect(Math.abs(grayRed - grayGreen)).toBeLessThan(15);
});

test.each([G4, { compression: 'lzw' }])('a scan (%j) keeps its pages, as a PDF', async (how) => {
  const { name, body } = await stored('scan.tif', await scan({ pages: 3, ...how }));
  expect(name).toBe('scan.pdf');
  expect(pdfImages(body)).toEqual(
    [1, 2, 3].map((page) => ({ page, width: 850, height: 1100, inches: [8.5, 11] })),
  );
  const blackRows = [1, 2, 3].map(
    (page) =>
      execFileSync('pdftoppm', ['-gray', '-r', '10', '-f', `${page}`, '-singlefile', '-'], {
        input: body,
      })
        .subarray(-85 * 110)
        .filter((shade) => shade < 128).length / 85,
  );
  expect(blackRows.map((rows) => Math.round(rows / 10))).toEqual([1, 2, 3]);
});

test('a fax of one page is a photo in its true shape', async () => {
  const fax = await scan({ pages: 1, width: 1700, dpi: [200, 100], ...G4 });
  expect(await sharp((await stored('fax.tif', fax)).body).metadata()).toMatchObject({
    format: 'jpeg',
    width: 1700,
    height: 2200,
  });
});

test('a scan of too many pages is refused', async () => {
  const long = await scan({ pages: 201, width: 8, height: 8, ...G4 });
  expect((await upload('scan.tif', long)).body.detail).toContain('too long');
});
