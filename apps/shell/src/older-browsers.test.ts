import { tooNewIn } from '#build/browsers.js';

test.each([
  'a.replace(/(?<![.!?])$/,".")',
  'class a{static{b()}}',
  'Object.groupBy(a,b)',
  'Promise.withResolvers()',
  'AbortSignal.any([a])',
  'if(URL.canParse(a))b()',
  'new Set(a).union(b)',
  'a.values().toArray()',
  'a.requestSubmit()',
  'requestIdleCallback(a)',
  'a.toLocaleDateString("en-CA")',
])('the build refuses %s', (code) => expect(tooNewIn(code)).toHaveLength(1));

test('what is supplied to an older browser does as a newer one does', async () => {
  const list = Object.freeze([3, 1, 2]);
  const results = () => [
    ...[list.toSorted(), list.toSorted((a, b) => b - a), list.toReversed()],
    ...[list.toSpliced(1, 1), list.toSpliced(1, 0, 8, 9), list.with(0, 7), list.with(-1, 7)],
  ];
  const expected = results();
  const { timeout } = AbortSignal;
  for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
  delete AbortSignal.timeout;
  await import('./older-browsers');
  const signal = AbortSignal.timeout(1);
  // Unlike the arrays, it is shared with other test files.
  AbortSignal.timeout = timeout;

  expect(results()).toEqual(expected);
  await new Promise((aborted) => signal.addEventListener('abort', aborted));
  expect(signal.reason.name).toBe('TimeoutError');
});
