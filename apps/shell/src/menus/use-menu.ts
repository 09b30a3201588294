import { useCaller } from '@hearth/web';
import { matchPath, useLocation } from 'react-router';
import { mayOpen, routes } from '../routes/route-table';
import type { MenuLink } from './menus';

export function useMenu() {
  const caller = useCaller();
  const { pathname } = useLocation();
  return {
    isAllowed: ({ path }: MenuLink) => mayOpen(caller, routes[path]),
    isCurrent: ({ path }: MenuLink) => matchPath({ path, end: false }, pathname) !== null,
  };
}
