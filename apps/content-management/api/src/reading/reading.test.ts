import { kindNames } from '@hearth/content-management-contract';
import { addDays, dateIn } from '@hearth/contracts';
import { borrowPortal, CONTENT, files, publish, uploadContent } from '@hearth/testing';

let portal, editor, foster, kinship, visitor;
beforeAll(async () => {
  portal = await borrowPortal();
  [editor, foster, kinship] = await Promise.all(['editor', 'foster', 'kinship'].map(portal.as));
  visitor = portal.visitor();
});
afterAll(() => portal.stop());

const day = (offset) => addDays(dateIn('America/Chicago'), offset);
const titles = async (reader, query) =>
  (await reader.read(`${CONTENT}/published?${query}`)).items.map(({ title }) => title);

const picture = async () => ({
  pictureId: await uploadContent(editor, 'a.heic', files.heic),
  pictureAlt: 'Red beside blue',
});
const file = async () => ({ fileId: await uploadContent(editor, 'a.pdf', files.pdf) });
const text = '<p>Words</p>';

/** The least that each kind needs to be published. */
const samples = {
  announcements: async () => ({
    ...(await picture()),
    ...{ category: 'News', beginDate: day(-1), endDate: day(1) },
  }),
  events: () => ({ date: day(1), allDay: true }),
  slides: picture,
  'carousel-documents': file,
  links: async () => ({ ...(await picture()), link: 'www.example.org' }),
  newsletters: async () => ({ ...(await file()), category: 'Agency news', date: day(0) }),
  documents: async () => ({ ...(await file()), category: 'parenthandbook' }),
  forms: async () => ({ ...(await file()), category: 'DCF_FORM' }),
  recognition: async () => ({ ...(await picture()), category: 'KS' }),
  updates: () => ({ date: day(0), text }),
  contacts: () => ({}),
  pages: () => ({ category: 'newsroom', text }),
  help: () => ({ text }),
  courses: () => ({
    ...{ credits: 1, passPercent: 80, certificateTitle: 'Well done' },
    modules: [{ title: 'One', text }],
    questions: [{ text: 'Yes?', answers: [{ text: 'Yes', right: true }, { text: 'No' }] }],
  }),
};

/** Whether a reader gets an item: in its list, by search, by its link and, if it has one, its file. */
async function reaches(reader, { id, kind, title, fileId, pictureId }) {
  const held = fileId ?? pictureId;
  const answers = { 200: true, 404: false };
  const ways = new Set([
    (await titles(reader, `kind=${kind}&pageSize=200`)).includes(title),
    (await titles(reader, `search=${title.toUpperCase()}`)).includes(title),
    answers[(await reader.get(`${CONTENT}/published/${id}`)).status],
    ...(held ? [answers[(await reader.get(`${CONTENT}/files/${held}`)).status]] : []),
  ]);
  return ways.size === 1 ? [...ways][0] : 'in some ways only';
}

test.each(kindNames)('%s reach their audience, and nobody else', async (kind) => {
  const cases = {
    meant: [{ homeTypes: ['Foster Home'], states: ['KS'] }, [true, false, false]],
    elsewhere: [{ states: ['OK'] }, [false, false, false]],
    draft: [{ publish: false }, [false, false, false]],
    expired: [{ beginDate: day(-3), endDate: day(-1) }, [false, false, false]],
    early: [{ beginDate: day(1), endDate: day(3) }, [false, false, false]],
    today: [{ beginDate: day(0), endDate: day(0) }, [true, true, false]],
    ...(!['documents', 'forms', 'help', 'courses'].includes(kind) && {
      open: [{ isPublic: true }, [true, true, true]],
    }),
  };
  for (const [name, [audience, wanted]] of Object.entries(cases)) {
    const title = `Zebra ${kind} ${name}`;
    const item = await publish(editor, kind, { title, ...(await samples[kind]()), ...audience });
    const seen = await Promise.all([foster, kinship, visitor].map((one) => reaches(one, item)));
    expect({ [name]: seen }).toEqual({ [name]: wanted });
  }
});

test('staff can preview as a reader, and a reader cannot widen what they see', async () => {
  await publish(editor, 'contacts', { title: 'Quokka', states: ['NE'] });
  const finds = async (reader, as) => (await titles(reader, `search=quokka&${as}`)).length;
  expect([
    await finds(editor, 'as=NE:Foster Home'),
    await finds(editor, 'as=KS:Foster Home'),
    await finds(editor, 'as=visitor'),
    await finds(foster, 'as=NE:Foster Home&state=NE'),
    await finds(visitor, 'as=NE:Foster Home&state=NE'),
  ]).toEqual([1, 0, 0, 0, 0]);
});

test('an announcement can carry a file', async () => {
  const fileId = await uploadContent(editor, 'flyer.pdf', files.pdf);
  const { id } = await publish(editor, 'announcements', {
    ...(await picture()),
    ...{ title: 'Picnic', category: 'News', beginDate: day(-1), endDate: day(1), fileId },
  });
  expect((await foster.read(`${CONTENT}/published/${id}`)).fileName).toBe('flyer.pdf');
  expect((await foster.get(`${CONTENT}/files/${fileId}`)).status).toBe(200);
});

test("a home's file is not had through content, nor can an editor attach it", async () => {
  const fileId = (await foster.upload(`${foster.home}/files`, 'a.pdf', files.pdf)).body.id;
  expect((await editor.get(`${CONTENT}/files/${fileId}`)).status).toBe(404);
  await expect(publish(editor, 'carousel-documents', { title: 'A', fileId })).rejects.toThrow(
    '"field":"fileId"',
  );
});

test("the date filter includes both ends on the reader's clock, and all-day events never shift", async () => {
  const date = '2031-03-04';
  const late = { beginTime: '22:30', endTime: '23:30', timeZone: 'America/Chicago' };
  const { id } = await publish(editor, 'events', { title: 'Late; night', date, ...late });
  await publish(editor, 'events', { title: 'Whole day', date, allDay: true });
  const on = (one, zone) => titles(foster, `kind=events&from=${one}&to=${one}&timeZone=${zone}`);
  expect(await on(date, 'America/Chicago')).toEqual(['Whole day', 'Late; night']);
  expect(await on(date, 'Europe/Berlin')).toEqual(['Whole day']);
  expect(await on('2031-03-05', 'Europe/Berlin')).toEqual(['Late; night']);

  expect(String(await foster.read(`${CONTENT}/calendar/${id}`))).toMatch(
    /SUMMARY:Late\\; night[^]*DTSTART:20310305T043000Z\r\nDTEND:20310305T053000Z/,
  );
  expect(String(await foster.read(`${CONTENT}/calendar?from=${date}&to=${date}`))).toContain(
    'DTSTART;VALUE=DATE:20310304\r\nDTEND;VALUE=DATE:20310305',
  );
});
