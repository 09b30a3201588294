import { definitionFaults } from './faults';
import { usesOfKeys } from './outline';

const words = (en, es = '') => ({ en, es });
const ask = (key, kind = 'text', more = {}) => ({ key, kind, label: words(key), ...more });
const on = (question, ...options) => ({ when: { question, options } });
const part = (key, questions, more) => ({ key, title: words(key), questions, ...more });
const choice = (key, ...labels) =>
  ask(key, 'choice', { options: labels.map((label, at) => ({ key: `q${at}`, label })) });
const rows = (key, ...columns) => ask(key, 'rows', { noun: words('row'), columns });
const many = (length) => Array.from({ length }, (_, at) => ask(`qn${at}`));
const dating = (key, more) => ask(key, 'date', { dates: true, required: true, ...more });

const formOf = (sections, more) => ({
  title: words('Title'),
  purpose: words(''),
  about: 'home',
  filledBy: 'family',
  review: false,
  shared: false,
  states: [],
  homeTypeIds: [],
  sections,
  ...more,
});
const form = (...questions) => formOf([part('qs', questions)]);
const inTurns = (family, staff) =>
  formOf([part('qs', family), part('qt', staff, { staff: true })], { filledBy: 'both' });

test.each([
  ['200 questions', form(...many(200))],
  [
    'a chain of conditions',
    form(ask('qa', 'tick'), ask('qb', 'yesNo', on('qa')), ask('qc', 'text', on('qb', 'qno'))),
  ],
  ['a condition within a row', form(rows('qr', ask('qa', 'tick'), ask('qb', 'text', on('qa'))))],
  [
    "staff's condition on the family's answer",
    inTurns([ask('qa', 'tick')], [ask('qb', 'text', on('qa'))]),
  ],
  [
    'the settings of a former kind',
    form(ask('qa', 'text', { options: [], min: 2, max: 1, dates: true, columns: many(201) })),
  ],
])('%s can be published', (_, definition) => expect(definitionFaults(definition)).toEqual([]));

test.each([
  [
    'qa qb',
    /loop/,
    form(ask('qa', 'tick', on('qb')), ask('qb', 'tick', on('qa')), ask('qc', 'text', on('qa'))),
  ],
  ['qa', /loop/, form(ask('qa', 'tick', on('qa')))],
  ['qs', /loop/, formOf([part('qs', [ask('qa', 'tick')], on('qa'))])],
  [
    'qs qb',
    /loop/,
    formOf([part('qs', [ask('qa', 'tick')], on('qb')), part('qt', [ask('qb', 'tick', on('qa'))])]),
  ],
  ['qa', /question that was removed/, form(ask('qa', 'text', on('qgone')))],
  [
    'qb',
    /option of “qa” that was removed/,
    form(choice('qa', words('A')), ask('qb', 'text', on('qa', 'q0', 'q1'))),
  ],
  ['qb', /which answers/, form(ask('qa', 'yesNo'), ask('qb', 'text', on('qa')))],
  ['qb', /has no options/, form(ask('qa'), ask('qb', 'text', on('qa', 'qyes')))],
  ['qa', /staff answer after/, inTurns([ask('qa', 'text', on('qb'))], [ask('qb', 'tick')])],
  ['qb', /in each row/, form(rows('qr', ask('qa', 'tick')), ask('qb', 'text', on('qa')))],
  ['qb', /same row/, form(ask('qa', 'tick'), rows('qr', ask('qb', 'text', on('qa'))))],
  ['form', /at most 200 questions, and this one has 201/, form(rows('qr', ...many(200)))],
  ['form', /title/, { ...form(ask('qa')), title: words(' \u200B', 'Título') }],
  ['form', /Add a section/, formOf([])],
  ['form', /section for staff/, { ...form(ask('qa')), filledBy: 'both' }],
  ['qs', /Add a question/, form()],
  ['qs', /title/, formOf([part('qs', [ask('qa')], { title: words('') })])],
  ['qa', /in English/, form(ask('qa', 'text', { label: words('', 'Hola') }))],
  ['qa', /help text in English/, form(ask('qa', 'text', { help: words('', 'Hola') }))],
  ['qa', /longer than 500/, form(ask('qa', 'text', { label: words('A', 'x'.repeat(501)) }))],
  ['qa qa', /same key/, form(ask('qa'), ask('qa'))],
  ['qa', /at least one option/, form(choice('qa'))],
  ['qa', /each option/, form(choice('qa', words(''), words('')))],
  ['qa', /“ red” is there twice/, form(choice('qa', words('Red'), words(' red')))],
  ['qa', /“Rojo” is there twice/, form(choice('qa', words('Red', 'Rojo'), words('Ruby', 'Rojo')))],
  ['qa', /lowest number, 0, is more than the highest, -1/, form(ask('qa', 'number', { max: -1 }))],
  ['qa', /decimals/, form(ask('qa', 'number', { min: 0.2, max: 0.8 }))],
  ['qa', /does not fit/, form(ask('qa', 'text', { prefill: 'today' }))],
  ['qa', /does not fit/, form(ask('qa', 'text', { prefill: 'childName' }))],
  ['qa', /cannot hold/, form(rows('qr', ask('qa', 'signature')))],
  ['qr', /to its rows/, form(rows('qr'))],
  ['qb', /Only one date/, form(dating('qa'), dating('qb'))],
  ['qa', /must be required/, form(dating('qa', { required: false }))],
  ['qb', /always be asked/, form(ask('qa', 'tick'), dating('qb', on('qa')))],
  ['qa', /always be asked/, form(rows('qr', dating('qa')))],
  ['qb', /that the family fills in/, inTurns([ask('qa')], [dating('qb')])],
])('at %s: %s', (keys, cause, definition) => {
  expect(definitionFaults(definition)).toMatchObject(
    keys.split(' ').map((key) => ({ key, message: expect.stringMatching(cause) })),
  );
});

test('a published key cannot move into a row', () => {
  const usedKeys = usesOfKeys(form(ask('qa')));
  expect(definitionFaults(form(ask('qa')), { usedKeys })).toEqual([]);
  expect(definitionFaults(form(rows('qr', ask('qa'))), { usedKeys })).toMatchObject([
    { key: 'qa' },
  ]);
});
