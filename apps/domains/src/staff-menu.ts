import { can, mayOpen, type HasRoles, type StaffLink } from '@hearth/contracts';
import type { StaffGroup } from './menus';
import { allRoutes } from './routes';

/** A group with only the links that someone may follow, and the screen that it opens on. */
export type OpenGroup = StaffGroup & { path: string };

const isOpenTo = (user: HasRoles, { path, needs }: StaffLink) =>
  (!needs || can(user, needs)) &&
  allRoutes.some((route) => route.path === path && mayOpen(user, route));

export const groupsOpenTo = (user: HasRoles, groups: StaffGroup[]) =>
  groups.flatMap((group): OpenGroup[] => {
    const links = group.links.filter((link) => isOpenTo(user, link));
    const first = links.find(
      ({ opensFor }) => opensFor?.some((role) => user.roles.includes(role)) ?? true,
    );
    return first ? [{ ...group, links, path: group.page ?? first.path }] : [];
  });
