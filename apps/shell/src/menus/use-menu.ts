import type { MenuLink } from '@hearth/contracts';
import { useCaller } from '@hearth/web';
import { matchPath, useLocation } from 'react-router';
import { mayOpen, routes } from '../routes/route-table';

export function useMenu() {
  const caller = useCaller();
  const { pathname } = useLocation();
  return {
    isAllowed: ({ path }: MenuLink) => {
      const route = routes.get(path);
      return route !== undefined && mayOpen(caller, route);
    },
    isCurrent: ({ path }: MenuLink) => matchPath({ path, end: false }, pathname) !== null,
  };
}
