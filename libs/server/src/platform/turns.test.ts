import { setImmediate } from 'node:timers/promises';
import { Turns } from './turns';

function line() {
  const turns = new Turns();
  const order = [];
  const take = (name, signal?) =>
    turns.take(name[0], () => setImmediate().then(() => order.push(name)), signal);
  return { turns, order, take };
}

test('parties take turns, and each keeps its own order', async () => {
  const { order, take } = line();
  await Promise.all(['a1', 'a2', 'a3', 'b1', 'b2', 'c1'].map((name) => take(name)));
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('work that is called off while it waits never runs, and a failure holds nobody up', async () => {
  const { turns, order, take } = line();
  const gone = new AbortController();
  const all = Promise.allSettled([
    turns.take('a', () => Promise.reject(new Error('failed'))),
    take('a2', gone.signal),
    take('b1', gone.signal),
    take('c1'),
  ]);
  gone.abort(new Error('gone'));
  expect((await all).map(({ reason }) => reason?.message)).toEqual([
    'failed',
    'gone',
    'gone',
    undefined,
  ]);
  await take('b2');
  expect(order).toEqual(['c1', 'b2']);
});
