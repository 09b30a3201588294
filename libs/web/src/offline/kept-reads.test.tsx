import { Refusal } from '../api/client';
import { queryClient, SESSION_KEY } from '../api/query-client';
import { PATIENCE_MS, signal } from '../api/signal';
import { answerKit } from '../domains/answers';
import { copyIsFor } from './copy';
import { beginWithCopy, fromCopy, orCopy } from './kept-reads';

const PATH = '/api/children/providers/{providerId}/cards';
const CARDS = [PATH, { path: { providerId: 'home' } }];
const grace = { id: 'grace', providerId: 'home', ownDevice: true };
const refusing = (status) => () => Promise.reject(new Refusal(status, 'No'));
answerKit({ offlineReads: { [PATH]: { minutes: 60, atOnce: true } } });

function signIn(caller) {
  queryClient.setQueryData(SESSION_KEY, caller);
  return copyIsFor(caller);
}

beforeEach(async () => {
  signal.set(true);
  await signIn(null);
  await signIn(grace);
  await orCopy(CARDS, async () => 'Peanuts');
});
afterEach(() => {
  jest.useRealTimers();
  queryClient.clear();
});

test.each([0, 503])('the copy answers for a portal that gives %d, and says so', async (status) => {
  expect(await orCopy(CARDS, refusing(status))).toBe('Peanuts');
  expect(fromCopy.get()).toHaveLength(1);
  expect(await orCopy(CARDS, async () => 'Eggs')).toBe('Eggs');
  expect(fromCopy.get()).toEqual([]);
});

test('it answers for a read that hangs, whose late answer takes its place', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate'] });
  let reading;
  const answerLate = await new Promise((asked) => {
    reading = orCopy(CARDS, () => new Promise(asked));
  });
  await jest.advanceTimersByTimeAsync(PATIENCE_MS);
  expect([await reading, signal.get()]).toEqual(['Peanuts', false]);
  const shown = new Promise((changed) => fromCopy.subscribe(changed));
  answerLate('Eggs');
  await shown;
  expect(queryClient.getQueryData(CARDS)).toBe('Eggs');
});

test.each([403, 404])('what the portal refuses with %d is forgotten', async (status) => {
  await expect(orCopy(CARDS, refusing(status))).rejects.toMatchObject({ status });
  await expect(orCopy(CARDS, refusing(0))).rejects.toMatchObject({ status: 0 });
});

test.each([
  ['another path', ['/api/children/children', undefined], grace],
  ['another home', [PATH, { path: { providerId: 'other' } }], grace],
  ['a shared device', CARDS, { ...grace, ownDevice: false }],
])('nothing is kept of %s', async (_, key, caller) => {
  await signIn(caller);
  await orCopy(key, async () => 'Private');
  await expect(orCopy(key, refusing(0))).rejects.toMatchObject({ status: 0 });
});

test("a second person gets nothing of the first's, not even an answer that was on its way", async () => {
  await orCopy(CARDS, async () => {
    await signIn({ ...grace, id: 'samuel' });
    return 'Eggs';
  });
  await expect(orCopy(CARDS, refusing(0))).rejects.toMatchObject({ status: 0 });
});

test.each([
  ['its own phone begins with the copy, as not yet checked', () => undefined, 'Peanuts'],
  ['one that was logged out does not', () => signIn(null), undefined],
  [
    'nor one with no contact for over seven days',
    () => jest.useFakeTimers({ now: Date.now() + 7.01 * 86_400_000, doNotFake: ['setImmediate'] }),
    undefined,
  ],
])('%s', async (_, meanwhile, shown) => {
  await meanwhile();
  queryClient.clear();
  await beginWithCopy();
  expect(queryClient.getQueryData(CARDS)).toBe(shown);
  expect(queryClient.getQueryData(SESSION_KEY)).toEqual(shown && grace);
  expect(queryClient.getQueryState(CARDS)?.dataUpdatedAt).toBe(shown && 0);
});
