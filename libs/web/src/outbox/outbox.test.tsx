import { QueryObserver } from '@tanstack/react-query';
import { waitFor } from '@testing-library/react';
import { queryClient } from '../api/query-client';
import { readQuery } from '../api/reading';
import { signal } from '../api/signal';
import { database } from '../offline/database';
import { draftOf } from './drafts';
import { dropFiles, holdFile } from './files';
import { moveIn } from './move-in';
import { queueWrite, sendWaiting, withdraw } from './sending';
import { dropAllOf, notKept, outbox, unsentOf } from './store';

/** Gives a call's status and body, or nothing for no signal. */
let mockPortal;
let mockCalls;
jest.mock('openapi-fetch', () => () => ({
  async request(method, path, { body, headers } = {}) {
    mockCalls.push({ method, path, body, author: headers?.['hearth-author'] });
    const [status, data] = mockPortal({ method, path, body }) ?? [];
    if (!status) throw new TypeError('Failed to fetch');
    return { data, error: data, response: { status, ok: status < 300 } };
  },
}));

const write = (id, service = 'children', body = {}) => ({
  ...{ id, kind: 'dose', page: '/today', title: id },
  request: { method: 'post', path: `/api/${service}/things`, body: { id, ...body } },
});
const sentIds = () => mockCalls.map(({ body }) => body.id);
const waiting = (userId = 'grace') => unsentOf(userId).map(({ id }) => id);

async function queueWithNoSignal(...writes) {
  signal.set(false);
  for (const one of writes) expect(await queueWrite('grace', one)).toEqual({ sent: false });
  signal.set(true);
}

beforeEach(async () => {
  [mockCalls, mockPortal] = [[], () => [201, { reference: 'D-1' }]];
  for (const userId of ['grace', 'samuel']) await dropAllOf(userId);
  await dropFiles('grace', true);
});
afterEach(() => queryClient.clear());

test('writes go out in order, once, and as their author alone', async () => {
  await queueWithNoSignal(write('b'), write('a'));
  expect(await (await database()).count('outbox')).toBe(2);
  await sendWaiting('samuel');
  expect(mockCalls).toEqual([]);
  const [, queued] = await Promise.all([sendWaiting('grace'), queueWrite('grace', write('c'))]);
  expect(queued).toEqual({ sent: true, answer: { reference: 'D-1' } });
  await sendWaiting('grace');
  expect(sentIds()).toEqual(['b', 'a', 'c']);
  expect(mockCalls.map(({ author }) => author)).toEqual(['grace', 'grace', 'grace']);
});

test('a refusal is thrown and kept, and the rest go on', async () => {
  mockPortal = ({ body }) => (body.id === 'a' ? [400, { detail: 'Enter a time' }] : [201]);
  await expect(queueWrite('grace', write('a'))).rejects.toThrow('Enter a time');
  await queueWrite('grace', write('b'));
  expect(sentIds()).toEqual(['a', 'b']);
  expect(unsentOf('grace')).toMatchObject([{ id: 'a', refusal: { message: 'Enter a time' } }]);
});

test.each([[[]], [[401]]])(
  'after %j nothing overtakes, and nothing is given up',
  async (failure) => {
    await queueWithNoSignal(write('a'), write('b', 'forms'));
    mockPortal = () => failure;
    await sendWaiting('grace');
    expect([sentIds(), waiting()]).toEqual([['a'], ['a', 'b']]);
    mockPortal = () => [201];
    await sendWaiting('grace');
    expect(waiting()).toEqual([]);
  },
);

test('an entry that breaks a service holds back that service alone, and not for ever', async () => {
  await queueWithNoSignal(write('a'), write('b'), write('c', 'forms'));
  mockPortal = ({ body }) => [body.id === 'a' ? 500 : 201];
  await sendWaiting('grace');
  expect(waiting()).toEqual(['a', 'b']);
  for (let round = 0; round < 4; round++) await sendWaiting('grace');
  expect(unsentOf('grace')).toMatchObject([{ id: 'a', refused: true }]);
  expect(await withdraw('grace', 'a')).toBe(false);
});

test('only what has certainly not gone out can be withdrawn', async () => {
  await queueWithNoSignal(write('a'), write('b'));
  mockPortal = () => [];
  await sendWaiting('grace');
  expect([await withdraw('grace', 'a'), await withdraw('grace', 'b')]).toEqual([false, true]);
  expect(waiting()).toEqual(['a']);
});

test('what has been sent stays until the screen has read it back', async () => {
  const doses = { ...readQuery('/api/children/things'), retry: false };
  await queryClient.fetchQuery(doses);
  const stop = new QueryObserver(queryClient, doses).subscribe(() => undefined);
  mockPortal = ({ method }) => [method === 'get' ? 503 : 201];
  await queueWrite('grace', write('a'));
  await waitFor(() => expect(queryClient.getQueryState(doses.queryKey).status).toBe('error'));
  await sendWaiting('grace');
  expect(outbox.get()).toMatchObject([{ id: 'a', sentAt: expect.any(Number) }]);
  expect(await withdraw('grace', 'a')).toBe(false);
  mockPortal = () => [200, {}];
  await sendWaiting('grace');
  await waitFor(() => expect(outbox.get()).toEqual([]));
  stop();
});

describe('a photo that waits', () => {
  const photo = { name: 'knee.heic', size: 4, arrayBuffer: async () => new ArrayBuffer(4) };
  beforeEach(async () => {
    const about = { userId: 'grace', id: 'local-id', path: '/files', only: 'picture' };
    await holdFile(about, photo);
    await queueWithNoSignal(write('a', 'forms', { photoIds: ['local-id'] }));
  });

  test("is uploaded once, and its form names it by the portal's id at every try", async () => {
    mockPortal = ({ path }) => (path === '/files' ? [201, { id: 'stored', name: 'k.jpg' }] : []);
    await sendWaiting('grace');
    await sendWaiting('grace');
    expect(mockCalls.map(({ body }) => body.photoIds)).toEqual([undefined, ['stored'], ['stored']]);
  });

  test('and is refused is named, and its form is kept', async () => {
    mockPortal = () => [415, { detail: 'This is a program.' }];
    await sendWaiting('grace');
    expect(unsentOf('grace')[0].refusal.message).toBe('Remove knee.heic. This is a program.');
  });
});

test('a full device says so, and still sends', async () => {
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await queueWithNoSignal(write('a'));
  expect(notKept.get()).toBe(true);
  await sendWaiting('grace');
  expect([sentIds(), notKept.get()]).toEqual([['a'], false]);
});

test('what the first release left in the browser moves in whole, once', async () => {
  const path = '/api/forms/providers/home/daily-logs';
  const form = {
    ...{ id: 'log', page: '/log?id=log', title: 'Daily log', typed: { notes: 'Slept well' } },
    ...{ basis: { version: 2, writer: 'tab' }, urgent: false, refused: false },
    request: { method: 'put', path: `${path}/log/draft`, body: { version: 2 } },
  };
  const submitted = { ...form, id: 'his', request: { method: 'post', path, body: { id: 'his' } } };
  const draft = { id: 'row', typed: { city: 'Derby' }, version: 3 };
  localStorage.setItem('unsent grace log', JSON.stringify(form));
  localStorage.setItem('unsent samuel his', JSON.stringify(submitted));
  localStorage.setItem('unsent samuel torn', '{"id":');
  const onPage = JSON.stringify({ ...draft, page: '/school', title: 'Schools · Hearth' });
  sessionStorage.setItem('draft grace edit home schools row', onPage);
  sessionStorage.setItem('draft visitor inquiry', onPage);

  await moveIn();
  await moveIn();
  expect(await (await database()).getAll('outbox')).toMatchObject([
    { userId: 'grace', title: 'Schools', page: '/school' },
    { ...form, userId: 'grace', kind: 'daily-logs', draft: true },
    { ...submitted, userId: 'samuel', kind: 'daily-logs', draft: false },
  ]);
  expect(draftOf('grace', 'edit home schools row', 'new').read()).toEqual(draft);
  expect(draftOf('visitor', 'inquiry', 'new').read()).toMatchObject(draft);
  expect([Object.keys(localStorage), Object.keys(sessionStorage)]).toEqual([
    ['unsent samuel torn'],
    ['draft visitor inquiry'],
  ]);
});
