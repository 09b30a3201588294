import { nextPath } from '@hearth/contracts';
import { withSearch } from './links';

test('a query is changed without losing the rest of it', () => {
  expect(withSearch('/myhousehold?tab=pets&page=2', { page: null, provider: 'a b' })).toBe(
    '/myhousehold?tab=pets&provider=a+b',
  );
});

test.each([
  ['/myrequests?id=1', '/myrequests?id=1'],
  ['//elsewhere.example', undefined],
  ['/\\elsewhere.example', undefined],
  ['https://elsewhere.example', undefined],
])('after signing in, next=%s leads to %s', (next, path) => {
  expect(nextPath(new URLSearchParams({ next }))).toBe(path);
});
