import { randomUUID } from 'node:crypto';
import { definitionFaults, questionKinds } from '@hearth/forms-contract';
import {
  asking,
  borrowPortal,
  eventually,
  files,
  pdfImages,
  pdfText,
  publishForm,
  smallForm,
  worded,
} from '@hearth/testing';
import fc from 'fast-check';

const ODD = ['', ' <b>', ' {{x}}', ' =1+1', ' niño', ' $t(No)'];
const NOT_IN_ROWS = ['rows', 'files', 'signature'];
const OPTIONS = {
  yesNo: ['qyes', 'qno'],
  choice: ['qa', 'qb', 'qc'],
  choices: ['qa', 'qb', 'qc'],
  tick: [],
};

const sketch = (kinds, more) =>
  fc.record({
    kind: fc.constantFrom(...kinds, 'yesNo', 'choices'),
    required: fc.boolean(),
    odd: fc.constantFrom(...ODD),
    on: fc.option(fc.nat(), { freq: 2 }),
    ...more,
  });
const column = sketch(questionKinds.filter((kind) => !NOT_IN_ROWS.includes(kind)));
const sketches = fc.array(
  sketch([...questionKinds, 'rows'], { columns: fc.array(column, { minLength: 1, maxLength: 8 }) }),
  { minLength: 6, maxLength: 16 },
);

/** Each may rest on an earlier one that has options. */
function questionsOf(all, prefix) {
  const questions = [];
  for (const [index, { kind, required, odd, on, columns }] of all.entries()) {
    const key = `${prefix}${index}x`;
    const switches = questions.filter((one) => OPTIONS[one.kind]);
    const rest = on !== null && switches[on % switches.length];
    questions.push(
      asking(key, kind, {
        required,
        label: worded(key + odd),
        ...(rest && { when: { question: rest.key, options: OPTIONS[rest.kind].slice(0, 1) } }),
        ...(kind.startsWith('choice') && {
          options: OPTIONS[kind].map((one) => ({ key: key + one, label: worded(one + odd) })),
        }),
        ...(kind === 'rows' && { noun: worded('thing'), columns: questionsOf(columns, key) }),
      }),
    );
    const last = questions.at(-1);
    if (rest?.options) last.when.options = [rest.options[0].key];
  }
  return questions;
}

/** Answers every question, hidden ones too, and says by rules of its own what should be kept of that. */
function fillIn(questions, next, upload, inRow) {
  const [sent, kept] = [{}, {}];
  for (const { key, kind, when, options, columns, required } of questions) {
    const [photo, option] = [upload.photo, options?.[next() % 2].key];
    const rows = columns && [0, 1].map(() => fillIn(columns, next, upload, true));
    const word = `w${next()}w`;
    sent[key] = {
      ...{ text: word, longText: `${word}\n=2+2`, signature: word, email: `${word}@example.org` },
      ...{ yesNo: OPTIONS.yesNo[next() % 2], tick: required || next() % 2 === 0 },
      ...{ choice: option, choices: [option], date: '2025-02-28', time: '07:05' },
      ...{ number: next(), money: next(), phone: '(316) 555-0142' },
      ...{
        photos: inRow ? photo : [photo],
        files: [upload.pdf],
        rows: rows?.map((row) => row.sent),
      },
    }[kind];
    const isShown =
      !when ||
      [kept[when.question]].flat().some((one) => one === true || when.options.includes(one));
    if (isShown) kept[key] = rows?.map((row) => row.kept) ?? sent[key];
  }
  return { sent, kept };
}

const withoutEmpty = (answers) =>
  JSON.parse(JSON.stringify(answers), (_, value) =>
    [null, false].includes(value) || value.length === 0 ? undefined : value,
  );
const wordsIn = (answers) => JSON.stringify(answers).match(/w\d+w/g) ?? [];

let portal;
beforeAll(async () => (portal = await borrowPortal()));
afterAll(() => portal.stop());

test('a generated form is filled in, and its PDF has what was shown and nothing that was hidden', async () => {
  const [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  const home = `/forms/providers/${foster.session.providerId}`;
  const uploaded = async (name, file) => (await foster.upload(`${home}/files`, name, file)).body.id;
  const upload = {
    photo: await uploaded('a.heic', files.heic),
    pdf: await uploaded('a.pdf', files.pdf),
  };
  let hidden = 0;

  async function throughToPdf(all, start) {
    const questions = questionsOf(all, 'q');
    expect(definitionFaults(smallForm(questions))).toEqual([]);
    const { definitionId } = await publishForm(admin, smallForm(questions));
    let count = start;
    const { sent, kept } = fillIn(questions, () => (count = (count * 75 + 74) % 65_537), upload);
    const id = randomUUID();
    const { body } = await foster.post(`${home}/custom-forms`, { id, definitionId, ...sent });
    expect(body).toEqual({ reference: expect.stringMatching(/^F-/) });

    const { answers } = (await foster.read(`${home}/custom-forms/${id}`)).completed;
    expect(withoutEmpty(answers)).toEqual(withoutEmpty(kept));
    const pdf = await eventually(() => foster.read(`${home}/custom-forms/${id}/pdf`));
    const text = pdfText(pdf);
    for (const word of wordsIn(sent))
      expect([word, text.includes(word)]).toEqual([word, wordsIn(kept).includes(word)]);
    expect(pdfImages(pdf).length > 0).toBe(JSON.stringify(kept).includes(upload.photo));
    hidden += wordsIn(sent).length - wordsIn(kept).length;
  }
  await fc.assert(fc.asyncProperty(sketches, fc.nat(60_000), throughToPdf), {
    seed: 2027,
    numRuns: 20,
    endOnFailure: true,
  });
  expect(hidden).toBeGreaterThan(5);
});
