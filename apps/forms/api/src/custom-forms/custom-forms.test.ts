import { randomUUID } from 'node:crypto';
import {
  asking,
  borrowPortal,
  day,
  eventually,
  files,
  pdfText,
  publishForm,
  queueOf,
  sealCase,
  smallForm,
  worded,
} from '@hearth/testing';
import Papa from 'papaparse';

let portal, admin, foster, field, home, forms, childId;
beforeEach(async () => {
  portal = await borrowPortal();
  [admin, foster, field] = await Promise.all(
    ['admin', 'foster', 'field'].map((one) => portal.as(one)),
  );
  childId = await portal.childId('Sofía');
  home = `/forms/providers/${foster.session.providerId}`;
  forms = `${home}/custom-forms`;
});
afterEach(() => portal.stop());

const publish = (questions, more) => publishForm(admin, smallForm(questions, more));
async function send({ definitionId }, answers = {}, who = foster) {
  const id = answers.id ?? randomUUID();
  return { id, ...(await who.post(forms, { id, definitionId, ...answers })) };
}
const draftOf = ({ definitionId }, typed) => ({
  definitionId,
  typed,
  version: 0,
  writer: randomUUID(),
});
const refused = ({ body }) => body.errors?.map(({ field }) => field);
const stored = async ({ id }) =>
  (await portal.query('SELECT answers, version FROM forms.forms WHERE id = $1', [id]))[0];
const review = (id, body, who = field) =>
  who.post(`${forms}/${id}/review`, { id: randomUUID(), ...body });
const standing = async ({ id }) => (await foster.read(`${forms}/${id}`)).completed.review;
const isOurs = ({ title }) => title.values?.form?.[0] === 'Smoke alarm check';
const todosOf = async () => (await foster.read(`${home}/todos`)).items.filter(isOurs);
const queued = async () => (await queueOf(field, 'forms')).filter(isOurs);
const sheetOf = async ({ designId }, who = admin) =>
  Papa.parse(String(await who.read(`/forms/answers/${designId}`)).trim(), { header: true }).data;

test("a hidden question's answer is neither required nor stored, however far up it is hidden", async () => {
  const form = await publish([
    asking('qpets', 'yesNo', { required: true }),
    asking('qdog', 'tick', { when: { question: 'qpets', options: ['qyes'] } }),
    asking('qage', 'number', { required: true, when: { question: 'qdog', options: [] } }),
  ]);
  expect(refused(await send(form, { qpets: 'qyes', qdog: true }))).toEqual(['qage']);
  const hidden = await send(form, { qpets: 'qno', qdog: true, qage: 'no number' });
  expect((await stored(hidden)).answers).toEqual({ qpets: 'qno', qdog: false, qage: null });
  expect(refused(await send(form, { qpets: 'qno', qother: 1 }))).toEqual(['qother']);
});

test('a draft finishes on its version, also once the form is retired, and the spreadsheet joins the versions', async () => {
  const first = await publish([asking('qold', 'text'), asking('qboth', 'money')]);
  const id = randomUUID();
  const draft = draftOf(first, { qold: 'Half' });
  await foster.put(`${forms}/${id}/draft`, draft);
  const again = smallForm([
    asking('qboth', 'money', { label: worded('Cost') }),
    asking('qnew', 'date'),
  ]);
  const second = await publishForm(admin, again, first.designId);
  await send(second, { qboth: 1250, qnew: '2026-03-04' });
  await admin.post(`/forms/designs/${first.designId}/retire`);

  const offered = (await foster.read(`${home}/offered-forms`)).forms;
  expect(offered.map(({ designId }) => designId)).not.toContain(first.designId);
  expect((await foster.read(`${forms}/${id}`)).built.number).toBe(1);
  const sent = await send(first, {
    id,
    qold: 'Whole',
    draft: { version: 1, writer: draft.writer },
  });
  expect(await stored(sent)).toEqual({ version: 1, answers: { qold: 'Whole', qboth: null } });
  expect((await foster.read(`${forms}?form=${first.designId}`)).items).toHaveLength(2);
  expect(await sheetOf(first)).toMatchObject([
    { Version: '2', Cost: '12.5', qnew: '2026-03-04', qold: '' },
    { Version: '1', Cost: '', qnew: '', qold: 'Whole' },
  ]);
});

test('labels and answers stay text in the PDF and the spreadsheet, where each repeating row has a line', async () => {
  const [label, said] = ['=SUM(A1) <b>{{name}}</b> $t(Yes)', '=1+1 <i>x</i>'];
  const form = await publish([
    asking('qodd', 'text', { label: worded(label) }),
    asking('qcars', 'rows', { noun: worded('car'), columns: [asking('qseats', 'number')] }),
  ]);
  const { id } = await send(form, { qodd: said, qcars: [{ qseats: 5 }, { qseats: 7 }] });
  const pdf = await eventually(async () => pdfText(await foster.read(`${forms}/${id}/pdf`)));
  for (const word of [...label.split(' '), ...said.split(' ')]) expect(pdf).toContain(word);
  expect(await sheetOf(form)).toMatchObject([
    { Line: '1', [`'${label}`]: `'${said}`, 'qcars: qseats': '5' },
    { Line: '2', [`'${label}`]: '', 'qcars: qseats': '7' },
  ]);
});

test('a returned form is replaced once, by either caregiver, and keeps its photo', async () => {
  const form = await publish([asking('qnotes', 'text'), asking('qpics', 'photos')], {
    review: true,
  });
  const photo = (await foster.upload(`${home}/files`, 'alarm.heic', files.heic)).body.id;
  const first = await send(form, { qnotes: 'Wrong', qpics: [photo] });
  expect(await queued()).toHaveLength(1);
  expect(await queueOf(field, 'safety')).toEqual([]);
  expect(refused(await review(first.id, { returns: true }))).toEqual(['text']);
  await review(first.id, { returns: true, text: 'Which alarm?' });
  expect([await standing(first), await queued()]).toEqual(['returned', []]);

  const [todo, ...others] = await todosOf();
  const id = new URL(todo.link, 'http://portal').searchParams.get('id');
  expect(others).toEqual([]);
  expect(await foster.read(`${forms}/${id}`)).toMatchObject({
    returned: { qnotes: 'Wrong' },
    returnedBy: { note: 'Which alarm?' },
  });
  await foster.put(`${forms}/${id}/draft`, draftOf(form, {}));
  expect(await todosOf()).toHaveLength(1);
  await foster.send('DELETE', `${forms}/${id}/draft`);

  const second = await send(form, { id, qnotes: 'Hall', qpics: [photo] }, admin);
  expect((await send(form, { id, qnotes: 'Kitchen' })).status).toBe(410);
  expect([await standing(first), await standing(second)]).toEqual(['replaced', 'waiting']);
  expect([await todosOf(), (await queued()).length]).toEqual([[], 1]);
  expect((await review(first.id, { notesSeen: 1 })).body.detail).toContain(second.body.reference);
  expect((await review(second.id, {}, admin)).status).toBe(403);
});

test('a return is undone by accepting the form, but only by someone who has seen it', async () => {
  const form = await publish(undefined, { review: true });
  const sent = await send(form);
  await review(sent.id, { returns: true, text: 'By mistake' });
  expect((await review(sent.id, { notesSeen: 0 }, admin)).status).toBe(409);
  await review(sent.id, { notesSeen: 1 });
  expect([await standing(sent), await todosOf()]).toEqual(['done', []]);
});

test('staff answer their part, as far as it applies, and can change the answer', async () => {
  const [family] = smallForm([asking('qtrip', 'yesNo')]).sections;
  const questions = [
    asking('qok', 'yesNo', { required: true }),
    asking('qjudge', 'text', { required: true, when: { question: 'qtrip', options: ['qyes'] } }),
  ];
  const sections = [family, { key: 'qstaff', title: worded('Answer'), staff: true, questions }];
  const form = await publish(undefined, { about: 'child', filledBy: 'both', sections });
  expect(refused(await send(form, { childId, qok: 'qyes' }))).toEqual(['qok']);
  const [near, far] = [await send(form, { childId }), await send(form, { childId, qtrip: 'qyes' })];
  expect(refused(await review(far.id, { answers: { qok: 'qyes' } }))).toEqual(['qjudge']);

  const answer = { id: randomUUID(), answers: { qok: 'qyes' } };
  await Promise.all([review(near.id, answer), review(near.id, answer)]);
  await review(near.id, { notesSeen: 1, answers: { qok: 'qno' }, text: 'The parent objects' });
  expect((await foster.read(`${forms}/${near.id}`)).completed).toMatchObject({
    notes: 2,
    answers: { qok: 'qno' },
  });
  expect((await sheetOf(form)).map(({ qok, Status }) => [qok, Status])).toEqual([
    ['No', 'Reviewed'],
    ['', 'With the worker'],
  ]);
  const { items } = await foster.read('/notices');
  expect(items[0].title.text).toBe('There is an answer to {{noun, term}} {{reference}}');
});

test.each([
  [false, 404],
  [true, 200],
])(
  'what staff fill in, with shared: %s, answers a family %i, and is never its to write',
  async (shared, status) => {
    const form = await publish([asking('qdocs', 'files')], { filledBy: 'staff', shared });
    const file = (await field.upload(`${home}/files`, 'check.pdf', files.pdf)).body.id;
    const [{ id }, draftId] = [await send(form, { qdocs: [file] }, field), randomUUID()];
    await field.put(`${forms}/${draftId}/draft`, draftOf(form, {}));
    for (const path of [id, `${id}/pictures/${file}`])
      expect((await foster.get(`${forms}/${path}`)).status).toBe(status);
    expect((await foster.get(`${forms}/${draftId}`)).status).toBe(404);
    expect((await foster.send('DELETE', `${forms}/${draftId}/draft`)).status).toBe(404);
    expect((await foster.read(`${forms}?form=${form.designId}`)).total).toBe(Number(shared));
    expect([await todosOf(), (await queued()).length]).toEqual([[], 1]);
    expect(JSON.stringify(await foster.read(`${home}/offered-forms`))).not.toContain(form.designId);
    expect((await send(form)).status).toBe(403);
    const addendum = { id: randomUUID(), text: 'Mine' };
    expect((await foster.post(`${forms}/${id}/addenda`, addendum)).status).toBe(shared ? 403 : 404);
  },
);

test('a form about a home is sealed with a child who was there, and the spreadsheet stays within reach', async () => {
  const [ofHome, ofChild] = [await publish(), await publish(undefined, { about: 'child' })];
  const drill = await send(ofHome, { qnotes: 'Sofía took part' });
  await send(ofChild, { childId });
  await send(ofChild, { childId: await portal.childId('Mateo') });
  expect(await sheetOf(ofChild, await portal.as('relief'))).toEqual([]);

  const [{ number }] = await portal.query('SELECT number FROM children.children WHERE id = $1', [
    childId,
  ]);
  await sealCase(admin, number);
  expect((await field.get(`${forms}/${drill.id}`)).status).toBe(404);
  expect(await sheetOf(ofHome, field)).toEqual([]);
  expect((await sheetOf(ofChild, field)).map(({ About }) => About)).toEqual(['Mateo Rivera']);
  expect(await sheetOf(ofHome)).toHaveLength(1);
});

test('a form about a member takes only one of this home, and one that waited keeps its day', async () => {
  const form = await publish(undefined, { about: 'member' });
  const other = (await portal.as('kinship')).session.memberId;
  expect(refused(await send(form, { memberId: other }))).toEqual(['memberId']);
  const { memberId, name } = foster.session;
  for (const finishedOn of [day(-2), day(-60)]) await send(form, { memberId, finishedOn });
  expect((await foster.read(`${forms}?form=${form.designId}`)).items).toMatchObject([
    { memberName: name, date: day(0) },
    { memberName: name, date: day(-2) },
  ]);
});

test('an addendum leaves a return and an answer standing, and a return withdraws the answer', async () => {
  const answering = {
    key: 'qstaff',
    title: worded('Answer'),
    staff: true,
    questions: [asking('qok', 'yesNo')],
  };
  const form = await publish(undefined, {
    filledBy: 'both',
    sections: [...smallForm().sections, answering],
  });
  const sent = await send(form);
  const add = () =>
    foster.post(`${forms}/${sent.id}/addenda`, { id: randomUUID(), text: 'Thanks' });
  const answer = async () =>
    JSON.stringify((await foster.read(`${forms}/${sent.id}`)).completed.answer);
  await review(sent.id, { answers: { qok: 'qyes' } });
  await add();
  expect([await standing(sent), await answer()]).toEqual([
    'waiting',
    expect.stringContaining('Yes'),
  ]);
  await review(sent.id, { returns: true, text: 'Not after all' });
  await add();
  expect([await standing(sent), await answer(), await queued()]).toEqual(['returned', '[]', []]);
  expect(await todosOf()).toHaveLength(1);
  expect(await sheetOf(form)).toMatchObject([{ Status: 'Returned', qok: '' }, {}, {}]);
});

test("a family sees staff's shared form once it is closed, without its return, and none once sharing ends", async () => {
  const settings = { filledBy: 'staff', shared: true, review: true };
  const form = await publish(undefined, settings);
  const { id } = await send(form, {}, field);
  expect([await queued(), (await foster.get(`${forms}/${id}`)).status]).toEqual([[], 404]);
  await review(id, { returns: true, text: 'Sloppy' }, admin);
  await review(id, { notesSeen: 1 }, admin);
  expect(JSON.stringify(await foster.read(`${forms}/${id}`))).not.toContain('Sloppy');
  expect(pdfText(await foster.read(`${forms}/${id}/pdf`))).not.toContain('Sloppy');

  await publishForm(admin, smallForm(undefined, { ...settings, shared: false }), form.designId);
  const later = await send(form, {}, field);
  await review(later.id, {}, admin);
  expect((await foster.get(`${forms}/${later.id}`)).status).toBe(404);
  const request = { id: randomUUID(), kind: 'update', section: 'custom-forms', description: 'Hm' };
  expect((await field.post(`${home}/requests`, { ...request, rowId: later.id })).status).toBe(404);
});

test("each option has its own Spanish, and a child's form its own stay and no sibling's name", async () => {
  const right = (key, es) =>
    asking(key, 'choice', { options: [{ key: 'qright', label: { en: 'Right', es } }] });
  const dated = asking('qday', 'date', { required: true, dates: true });
  const form = await publish([right('qhand', 'Derecha'), right('qquiz', 'Correcta'), dated], {
    about: 'child',
  });
  const answers = { childId, qhand: 'qright', qquiz: 'qright' };
  expect(refused(await send(form, { ...answers, qday: '2001-01-01' }))).toEqual(['qday']);
  const { id } = await send(form, { ...answers, qday: day(0) });
  const [, { facts }] = (await foster.read(`${forms}/${id}`)).completed.spanish.blocks;
  expect(facts.slice(0, 2).map(({ value }) => value)).toEqual(['Derecha', 'Correcta']);
  const names = asking('qall', 'text', { prefill: 'childNames' });
  await expect(publish([names], { about: 'child' })).rejects.toThrow('does not fit');
});
