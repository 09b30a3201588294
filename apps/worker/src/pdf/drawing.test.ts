import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  borrowPortal,
  eventually,
  fillLogBook,
  pdfImages,
  pdfText,
  pdfWords,
} from '@hearth/testing';
import sharp from 'sharp';

let portal, foster, field, childId;
let year = 2000;
beforeAll(async () => {
  portal = await borrowPortal();
  [foster, field] = await Promise.all(['foster', 'field'].map(portal.as));
  childId = await portal.childId('Mateo');
});
afterAll(() => portal.stop());

const book = async (options) =>
  foster.read(await fillLogBook(portal, foster, childId, { year: ++year, ...options }));
const printed = (text) => book({ days: 1, notes: () => text });
/** Leaves out each page's header and footer. */
const bodies = (pdf) =>
  pdfWords(pdf).map((words) => {
    const footer = words.findLast(({ text }) => text === 'Page');
    return words.filter(({ top }) => top > 55 && top < footer.top - 10);
  });
const fontsOf = (pdf) =>
  new Set(pdf.toString('latin1').match(/(?<=\/FontName \/\w{6}\+)[A-Za-z]+/g));
const fromLeft = (words) => words.toSorted((a, b) => a.left - b.left).map(({ text }) => text);
const turned = (word) => [...word].reverse().join('');

test.each([
  ['Chinese', '王小明今天去了學校。', 'NotoSansSC'],
  ['Korean', '김민준', 'NotoSansKR'],
  ['Burmese', 'ကလေးကစားတယ်', 'NotoSansMyanmar'],
  ['Thai', 'สมชาย', 'NotoSansThai'],
  ['Amharic', 'ሰላም', 'Unifont'],
  ['emoji', '🥹🦖', 'NotoEmoji'],
])('%s is printed, and only its own font is added', async (_script, text, font) => {
  const pdf = await printed(`Before ${text} after`);
  expect(pdfText(pdf).replaceAll(' ', '')).toContain(`Before${text}after`);
  expect([...fontsOf(pdf)].filter((name) => name !== 'Roboto')).toEqual([
    expect.stringContaining(font),
  ]);
});

test('Arabic runs from the right, around a number and a Latin name that do not', async () => {
  const [words] = bodies(await printed('ذهب محمد بعد ١٢٣ Adderall XR درس'));
  const { top } = words.find(({ text }) => text === 'Adderall');
  const line = words.filter((word) => Math.abs(word.top - top) < 6);
  expect(fromLeft(line).join('')).toBe(
    [turned('درس'), 'Adderall', 'XR', '١٢٣', ...['بعد', 'محمد', 'ذهب'].map(turned)].join(''),
  );
  expect(Math.min(...line.map(({ left }) => left))).toBeGreaterThan(300);
});

test('an English sentence that begins with an Arabic name runs from the left', async () => {
  const [words] = bodies(await printed('محمد حسن slept well'));
  expect(fromLeft(words.slice(-4))).toEqual([turned('حسن'), turned('محمد'), 'slept', 'well']);
});

test.each([
  ['Call محمد (316) 555-0142 today', ['Call', turned('محمد'), '(316)', '555-0142', 'today']],
  ['اتصل على 316-555-0142 غدا', [turned('غدا'), '316-555-0142', turned('على'), turned('اتصل')]],
])('a phone number beside Arabic keeps its order: %s', async (text, expected) => {
  const [words] = bodies(await printed(text));
  const { top } = words.find((word) => word.text.includes('0142'));
  expect(fromLeft(words.filter((word) => Math.abs(word.top - top) < 6)).join('')).toBe(
    expected.join(''),
  );
});

test('a character that no font has is written as its code', async () => {
  expect(pdfText(await printed('a \u{10FFFD} b'))).toContain('a [U+10FFFD] b');
});

test.each(['q', '。', '😀'])(
  '20,000 of %s without a space stay whole and on the page',
  async (one) => {
    const count = 20_000 / one.length;
    const words = bodies(await printed(one.repeat(count))).flat();
    const all = words.map(({ text }) => text).join('');
    expect(all.split(one)).toHaveLength(count + 1);
    expect(Math.max(...words.map(({ right }) => right))).toBeLessThan(566);
  },
);

test('no page of a long book ends with a heading or a label', async () => {
  const pages = bodies(await book({ days: 90 }));
  const ends = pages.map((words) => words.toSorted((a, b) => a.top - b.top).at(-1).text);
  expect(ends.length).toBeGreaterThan(30);
  expect(ends.filter((word) => !/^[a-z]+$/.test(word))).toEqual([]);
  expect(pages.flat().filter(({ text }) => text === 'Notes')).toHaveLength(90);
});

test("a drug's name is never cut, however many columns the table has", async () => {
  const child = `/children/children/${childId}`;
  const names = ['Methylprednisolone', 'Hydrochlorothiazide', 'Dextroamphetamine'];
  for (const medication of names) {
    const { status } = await field.post(`${child}/medications`, {
      id: randomUUID(),
      medication,
      prescribedFor: 'Hypercholesterolemia',
      prescribedBy: 'Dr. Venkatasubramanian',
      endDate: '2199-03-04',
    });
    expect(status).toBe(201);
  }
  const words = pdfWords(await field.read(`${child}/passport`)).flat();
  expect(words.map(({ text }) => text)).toEqual(
    expect.arrayContaining([...names, 'Hypercholesterolemia', 'Venkatasubramanian']),
  );
});

test("a photo fills the page's width, with no more pixels than print needs", async () => {
  const forms = `/forms/providers/${foster.session.providerId}`;
  const create = { width: 4000, height: 3000, channels: 3, background: 'red' };
  const photo = await sharp({ create }).jpeg().toBuffer();
  const { id: fileId } = (await foster.upload(`${forms}/files`, 'a.jpg', photo)).body;
  const [{ id }] = await portal.query(
    `INSERT INTO shared.outbox (id, queue, payload)
     SELECT id, 'pdf', jsonb_build_object('fileId', id, 'name', 'Photo', 'document', $1::jsonb)
     FROM gen_random_uuid() id RETURNING id`,
    [{ title: 'Photo', blocks: [{ kind: 'picture', label: 'Photo 1', fileId }] }],
  );
  const pdf = await eventually(() => readFile(join(portal.dataDir, 'files', id)));
  const [{ width, inches }] = pdfImages(pdf);
  expect(width).toBe(1600);
  expect(inches[0]).toBeGreaterThan(6.8);
});
