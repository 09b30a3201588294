import { incidentForm } from '@hearth/forms-contract';
import { dropUnsent, unsentOf } from '@hearth/web';
import { Keeper } from './keeper';

/** What the portal will answer, in turn: a status and a body, or nothing for no signal. */
let mockAnswers;
let mockCalls;
let mockMeanwhile;
jest.mock('openapi-fetch', () => () => ({
  async request(method, path, { body } = {}) {
    mockCalls.push({ method, path, body });
    mockMeanwhile?.();
    const [status, data] = mockAnswers.shift() ?? [];
    if (!status) throw new TypeError('Failed to fetch');
    return { data, error: data, response: { status, ok: status < 300 } };
  },
}));

function open(...answers) {
  [mockAnswers, mockCalls, mockMeanwhile] = [answers, [], undefined];
  const form = { typed: { description: 'He fell', office: 'Hays' }, kept: { state: 'untouched' } };
  form.keeper = new Keeper({
    ...{ id: 'one', userId: 'grace', form: incidentForm, path: '/incidents', kept: form.kept },
    basis: { version: 0, writer: 'this tab' },
    base: { description: '', office: '' },
    read: () => form.typed,
    write: (typed) => (form.typed = typed),
    onChange: (kept) => (form.kept = kept),
  });
  return form;
}

const onDevice = () => unsentOf('grace');
const theirs = (typed) => [200, { draft: { version: 4, typed } }];

beforeEach(() => dropUnsent('grace', 'one'));

test('what is typed is on the device at once, and leaves it only when the portal has it', async () => {
  const form = open([], [200, { version: 1 }]);
  form.keeper.typed();
  expect(onDevice()).toMatchObject([{ typed: form.typed, urgent: true }]);
  await form.keeper.flush();
  expect([form.kept.state, onDevice().length]).toEqual(['local', 1]);
  await form.keeper.flush();
  expect([form.kept.state, onDevice()]).toEqual(['saved', []]);
});

test('what is typed while a save is under way stays on the device', async () => {
  const form = open([200, { version: 1 }]);
  form.keeper.typed();
  mockMeanwhile = () => {
    form.typed = { ...form.typed, description: 'He fell off the swing' };
    form.keeper.typed();
  };
  await form.keeper.flush();
  form.keeper.stop();
  expect(onDevice()).toMatchObject([{ typed: { description: 'He fell off the swing' } }]);
});

test.each([[[]], [[503, {}]], [[401, {}]]])(
  'a submission waits through %j, and then goes',
  async (failure) => {
    const form = open(failure, [201, { reference: 'I-7' }]);
    await form.keeper.submit({ description: 'He fell' });
    expect(form.kept.state).toBe('queued');
    await form.keeper.flush();
    expect([form.kept, onDevice()]).toMatchObject([{ state: 'sent', reference: 'I-7' }, []]);
    expect(mockCalls[1]).toEqual(mockCalls[0]);
  },
);

test('a refused submission is saved as a draft, with the refusal', async () => {
  const form = open([400, { detail: 'Enter a time' }], [200, { version: 1 }]);
  await form.keeper.submit({});
  expect(mockCalls[1]).toMatchObject({ method: 'put', body: { typed: form.typed } });
  expect(form.kept).toMatchObject({ state: 'saved', refusal: { message: 'Enter a time' } });
});

test('a form that was completed elsewhere keeps its text on the device, and sends no more', async () => {
  const form = open([410, {}]);
  await form.keeper.saveDraft();
  await form.keeper.flush();
  expect([form.kept.state, mockCalls.length]).toEqual(['closed', 1]);
  expect(onDevice()).toMatchObject([{ typed: form.typed, refused: true }]);
});

test("a submission does not go over another device's changes unseen", async () => {
  const form = open([409, {}], theirs({ description: 'A bruise', office: '' }), [
    200,
    { version: 5 },
  ]);
  await form.keeper.submit({ description: 'He fell' });
  expect(form.typed).toMatchObject({ description: 'A bruise\n\nHe fell', office: 'Hays' });
  expect(mockCalls.at(-1)).toMatchObject({ method: 'put', body: { version: 4 } });
  await form.keeper.submit({});
  expect(mockCalls).toHaveLength(3);
});

test("another device's value is not saved over until the person has chosen", async () => {
  const form = open([409, {}], theirs({ description: '', office: 'Salina' }), [
    200,
    { version: 5 },
  ]);
  await form.keeper.saveDraft();
  expect(form.kept.clashes).toEqual([{ path: ['office'], theirs: 'Salina' }]);
  expect(mockCalls).toHaveLength(2);
  await form.keeper.settle();
  expect([form.kept.state, mockCalls[2].body.typed.office]).toEqual(['saved', 'Hays']);
});
