import { existsSync } from 'node:fs';
import { can } from '@hearth/contracts';
import { allMenus } from './menus';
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

const ofFamily = allRoutes.filter(
  ({ access }) =>
    access === 'signed-in' ||
    (typeof access !== 'string' && can({ roles: ['FosterHome'] }, access)),
);

test("each of a family's screens has a help topic", () => {
  expect(ofFamily.filter(({ help }) => !help).map(({ name }) => name)).toEqual(['mailbox', 'help']);
});

test("each of a family's screens lies under a place of its menu", () => {
  const { daily, more } = allMenus();
  const covered = [...daily, ...more].flatMap(({ path, covers = [] }) => [path, ...covers]);
  const loose = ofFamily.filter(
    ({ path }) => !covered.some((one) => new RegExp(`^${one.replace(/:\w+/, '.+')}$`).test(path)),
  );
  expect(loose.map(({ name }) => name)).toEqual([
    'requiredPassword',
    'requiredTwoStep',
    'more',
    'notices',
    'mailbox',
  ]);
});
