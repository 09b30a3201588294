import { existsSync } from 'node:fs';
import { allRoutes } from './routes';

test('no two screens have one path', () => {
  const paths = allRoutes.map(({ path }) => path.toLowerCase());
  expect(paths.filter((path, index) => paths.indexOf(path) < index)).toEqual([]);
});

test("each bundle that a route names is a file of its domain's remote", () => {
  const files = allRoutes
    .filter(({ domain }) => domain !== 'gateway')
    .map(({ domain, bundle }) => `apps/${domain}/web/src/${bundle}.ts`);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});
