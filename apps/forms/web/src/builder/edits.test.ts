import { spotsOf } from '@hearth/forms-contract';
import { changeKind, copyOf, keyAs, pasteOptions, withDistinctKeys } from './edits';

const words = (en, es = '') => ({ en, es });
const ask = (key, kind, more) => ({ key, kind, label: words(key), ...more });
const on = (question) => ({ when: { question, options: ['q1'] } });
const form = (...questions) => ({ sections: [{ key: 'qs', questions }] });

test('a published question gets another key with another kind, and its own back with its kind', () => {
  const used = { qa: 'choice' };
  const draft = form(
    ask('qa', 'choice', { options: [{ key: 'q1' }] }),
    ask('qb', 'text', on('qa')),
  );
  expect(keyAs(draft, used, 'qb', 'date')).toBe('qb');
  const key = keyAs(draft, used, 'qa', 'choices');
  expect(key).not.toBe('qa');
  const changed = changeKind(draft, 'qa', 'choices', key);
  expect(changed.sections[0].questions).toMatchObject([{ key, options: [{ key: 'q1' }] }, on(key)]);
  expect(keyAs(changed, { ...used, [key]: 'choices' }, key, 'choice')).toBe('qa');
});

test("a copied section's conditions rest on its own questions, and still on those outside it", () => {
  const questions = [
    ask('qa', 'choice', on('qout')),
    ask('qb', 'date', { ...on('qa'), dates: true }),
  ];
  const [first, second] = copyOf({ key: 'qs', questions }).questions;
  expect(first.key).not.toBe('qa');
  expect([first.when.question, second.when.question, second.dates]).toEqual([
    'qout',
    first.key,
    undefined,
  ]);
});

test('twin keys are told apart, and the first keeps its own', () => {
  const draft = withDistinctKeys(form(ask('qa', 'text'), ask('qa', 'text'), ask('qs', 'text')));
  const keys = spotsOf(draft).map(({ question }) => question.key);
  expect([keys[0], new Set([...keys, 'qs']).size]).toEqual(['qa', 4]);
});

test('a pasted list makes options, from a document or from two columns of a spreadsheet', () => {
  const labels = (options) => options.map(({ label }) => `${label.en}/${label.es}`);
  const made = pasteOptions(
    [{ key: 'q1', label: words('') }],
    0,
    'en',
    '•\tRed\r\n\r\n2. Blue\tAzul\n-5 or less\n1.5 miles\n',
  );
  expect(labels(made)).toEqual(['Red/', 'Blue/Azul', '-5 or less/', '1.5 miles/']);
  expect(labels(pasteOptions(made, 0, 'en', 'A\nB')).slice(0, 4)).toEqual([
    'Red/',
    'A/',
    'B/',
    'Blue/Azul',
  ]);
  expect(labels(pasteOptions(made, 2, 'es', 'Uno\nDos')).slice(2)).toEqual([
    '-5 or less/Uno',
    '1.5 miles/Dos',
  ]);
});
