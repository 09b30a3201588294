import { readFileSync } from 'node:fs';
import { borrowPortal, operationsOf } from '@hearth/testing';

const DROPPED = 'dropped:';

const rows = readFileSync(new URL('../../../../docs/legacy-api.md', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .slice(2)
  .map((line) => {
    const [, old, now] = line.split('|').map((cell) => cell.replaceAll('`', '').trim());
    return { old, now };
  });

test('the table has one row for each of the 208 old calls', () => {
  expect(rows).toHaveLength(208);
  expect(new Set(rows.map(({ old }) => old)).size).toBe(208);
  expect(rows.filter(({ old }) => !/^(GET|POST|PUT|DELETE) \/api\/\S+$/.test(old))).toEqual([]);
});

test('a call that was dropped says why', () => {
  const dropped = rows.filter(({ now }) => now.startsWith(DROPPED));
  expect(dropped).not.toEqual([]);
  expect(dropped.filter(({ now }) => !/^dropped:( \S+){3,}$/.test(now))).toEqual([]);
});

test('every other call names only operations that the running portal has', async () => {
  const portal = await borrowPortal();
  const operations = await operationsOf(portal).finally(portal.stop);
  const known = operations.map(({ method, path }) => `${method} /api${path}`);
  const unknown = rows
    .filter(({ now }) => !now.startsWith(DROPPED))
    .flatMap(({ old, now }) => now.split(', ').map((operation) => ({ old, operation })))
    .filter(({ operation }) => !known.includes(operation));
  expect(unknown).toEqual([]);
});
