import { randomUUID } from 'node:crypto';
import { HIPAA_COURSE, textPages } from '@hearth/content-management-contract';
import { helpTopics } from '@hearth/contracts';
import { borrowPortal, CONTENT, learningOf, passingAttempt, publish } from '@hearth/testing';

let portal, editor, foster;
beforeAll(async () => {
  portal = await borrowPortal();
  [editor, foster] = [await portal.as('editor'), await portal.as('foster')];
});
afterAll(() => portal.stop());

const english = { title: 'Pool rules', date: '2026-01-05', text: '<p>Close the gate.</p>' };
const read = ({ id }, language) => foster.read(`${CONTENT}/published/${id}?language=${language}`);

test('a reader gets the Spanish that an editor wrote, sanitized, and can search for it', async () => {
  const item = await publish(editor, 'updates', {
    ...english,
    titleInSpanish: 'Reglas de la piscina',
    textInSpanish: '<p>Cierre el portón.</p><script>alert(1)</script>',
  });
  expect(await read(item, 'es')).toMatchObject({
    title: 'Reglas de la piscina',
    text: '<p>Cierre el portón.</p>',
    language: 'es',
  });
  const inEnglish = await read(item, 'en');
  expect(inEnglish).toMatchObject({ ...english, language: 'en' });
  expect(inEnglish).not.toHaveProperty('titleInSpanish');
  const found = await foster.read(`${CONTENT}/published?search=porton&language=es`);
  expect(found.items).toMatchObject([{ title: 'Reglas de la piscina' }]);
});

test('what has no Spanish comes in English, and says so', async () => {
  const item = await publish(editor, 'updates', english);
  expect(await read(item, 'es')).toMatchObject({ ...english, language: 'en' });
});

test('a new portal has every help topic and page in Spanish', async () => {
  for (const [kind, topics] of [
    ['help', helpTopics],
    ['pages', textPages],
  ]) {
    const { items } = await foster.read(
      `${CONTENT}/published?kind=${kind}&language=es&pageSize=200`,
    );
    expect(items.map(({ category, language }) => [category, language]).toSorted()).toEqual(
      Object.keys(topics)
        .toSorted()
        .map((topic) => [topic, 'es']),
    );
  }
});

test('a course is read and passed in Spanish, without giving away its answers', async () => {
  const course = await foster.read(`${CONTENT}/courses/${HIPAA_COURSE}?language=es`);
  expect(course.modules.map(({ language }) => language)).toEqual(Array(5).fill('es'));
  expect(JSON.stringify(course.questions)).not.toMatch(/right|explanation|InSpanish/);

  const answers = [1, 0, 2, 1, 2].map((at, index) => course.questions[index].answers[at].text);
  expect(answers[0]).toBe('Le digo con amabilidad que es algo privado');
  const attempt = { ...passingAttempt(foster), language: 'es', answers };
  const { body } = await foster.post(`${learningOf(foster)}/attempts`, attempt);
  expect(body).toMatchObject({ passed: true, title: 'HIPAA and a child’s privacy' });
  expect(body.marks[0].explanation).toBe('Un vecino no necesita saberlo para cuidar al niño.');
});

test('two answers that are the same only in Spanish cannot be published', async () => {
  const answers = [
    { text: 'A bath', textInSpanish: 'Un baño', right: true },
    { text: 'A bathroom', textInSpanish: 'Un baño' },
  ];
  const { body } = await editor.put(`${CONTENT}/edit/courses/${randomUUID()}`, {
    ...{ version: 0, publish: true, title: 'Evenings', credits: 1, passPercent: 80 },
    certificateTitle: 'Certificate',
    modules: [{ title: 'One', text: '<p>Words</p>' }],
    questions: [{ text: 'What calms?', answers }],
  });
  expect(body.errors).toEqual([
    { field: 'questions.0.answers', message: 'Two of these answers are the same' },
  ]);
});
