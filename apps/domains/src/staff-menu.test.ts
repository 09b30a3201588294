import { mayOpen, staffRoles } from '@hearth/contracts';
import { allMenus } from './menus';
import { allRoutes } from './routes';
import { groupsOpenTo } from './staff-menu';

const { staff, home } = allMenus();

const mixes = [
  ...staffRoles.reduce((all, role) => all.flatMap((mix) => [mix, [...mix, role]]), [[]]).slice(1),
  ['Auditor'],
];

const labels = (role, groups) => groupsOpenTo({ roles: [role] }, groups).map(({ label }) => label);

test('the sidebar has at most ten entries, whatever the roles', () => {
  const sizes = mixes.map((roles) => groupsOpenTo({ roles }, staff).length);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(10);
  expect(Math.min(...sizes)).toBeGreaterThan(1);
});

test('it names only what a role has work in', () => {
  expect(labels('ContentEditor', staff)).toEqual(['Content', 'Front page']);
  expect(labels('ContractServices', staff)).toEqual(['My day', 'Homes', 'Payments', 'Front page']);
  expect(labels('ITStaff', home)).toEqual([
    'Overview',
    'Messages',
    'License and checks',
    'Forms',
    'Payments',
    'Records',
    'Logins',
  ]);
});

test.each([
  ['FCHFieldStaff', '/myhomes'],
  ['Auditor', '/myhomes'],
  ['ContractServices', '/staff'],
])('for %s, Homes opens on %s', (role, path) => {
  const homes = groupsOpenTo({ roles: [role] }, staff).find(({ name }) => name === 'homes');
  expect(homes.path).toBe(path);
});

test('each screen that staff may open is a link of their menus, or lies under one', () => {
  const loose = mixes.flatMap((roles) => {
    const groups = groupsOpenTo({ roles }, [...staff, ...home]);
    const reached = groups.flatMap(({ path, links }) => [
      path,
      ...links.flatMap(({ path, covers = [] }) => [path, ...covers]),
    ]);
    return allRoutes
      .filter(({ access }) => access !== 'public' && access !== 'visitor')
      .filter((route) => mayOpen({ roles }, route) && !reached.includes(route.path))
      .map(({ name }) => name);
  });
  expect([...new Set(loose)].toSorted()).toEqual([
    // Where it would list nothing.
    'administration',
    'content',
    // The header and the demo's banner lead to these.
    'mailbox',
    // A family's.
    'more',
    'myLogin',
    'notices',
    'requiredPassword',
    'requiredTwoStep',
    // An editor's is always empty.
    'workQueue',
  ]);
});
