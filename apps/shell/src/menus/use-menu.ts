import { isFamily, type MenuLink, type Place } from '@hearth/contracts';
import { allMenus } from '@hearth/domains';
import { useCaller } from '@hearth/web';
import { matchPath, useLocation } from 'react-router';
import { mayOpen, routes } from '../routes/route-table';

export const menus = allMenus();

export function useMenu() {
  const caller = useCaller();
  const { pathname } = useLocation();
  const isHere = (path: string) => matchPath(path, pathname) !== null;
  const places = isFamily(caller) ? [...menus.daily, ...menus.more] : menus.shortcuts;
  const exact = places.find(({ path }) => isHere(path));
  const current = exact ?? places.find(({ covers }) => covers?.some(isHere));
  return {
    isHere,
    /** For `aria-current`. */
    markOf: (place: Place) => (place === exact ? ('page' as const) : place === current),
    isAllowed: ({ path }: MenuLink) => {
      const route = routes.get(path);
      return route !== undefined && mayOpen(caller, route);
    },
    isCurrent: ({ path }: MenuLink) => matchPath({ path, end: false }, pathname) !== null,
  };
}
