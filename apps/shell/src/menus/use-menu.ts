import { isFamily, type Place } from '@hearth/contracts';
import { allMenus, groupsOpenTo, type OpenGroup } from '@hearth/domains';
import { useCaller, useChosenHomeId } from '@hearth/web';
import { Link, matchPath, useLocation } from 'react-router';

export const menus = allMenus();

function useIsHere() {
  const { pathname } = useLocation();
  return (path: string) => matchPath(path, pathname) !== null;
}

/** The place whose own screen this is, or else the first that covers it. */
function usePlaceAmong<Given extends Place>(places: Given[]) {
  const isHere = useIsHere();
  return (
    places.find(({ path }) => isHere(path)) ?? places.find(({ covers }) => covers?.some(isHere))
  );
}

const asPlace = (group: OpenGroup) => ({
  ...group,
  covers: group.links.flatMap(({ path, covers = [] }) => [path, ...covers]),
});

/** For staff: the sidebar's entries and a home's tabs, with those that the screen lies under. */
export function useStaffMenu() {
  const caller = useCaller();
  const areas = groupsOpenTo(caller, menus.staff).map(asPlace);
  const ofHomes = areas.find(({ name }) => name === 'homes');
  const tabs = ofHomes ? groupsOpenTo(caller, menus.home).map(asPlace) : [];
  const [homeId, covering, area] = [useChosenHomeId(), usePlaceAmong(tabs), usePlaceAmong(areas)];
  const tab = homeId ? covering : undefined;
  return { areas, tabs, tab, area: tab ? ofHomes : area };
}

/** The places of a sidebar: those in daily use, which a phone has at its bottom, and the rest. */
export function useMenu() {
  const isHere = useIsHere();
  const family = isFamily(useCaller());
  const { areas, area } = useStaffMenu();
  const ofFamily = usePlaceAmong([...menus.daily, ...menus.more]);
  const current = family ? ofFamily : area;
  return {
    isHere,
    daily: family ? menus.daily : areas.slice(0, 4),
    more: family ? menus.more : areas.slice(4),
    /** Staff leave the chosen home behind, where any other link takes it along. */
    linkTo: ({ path }: Place) => (family ? { href: path } : { component: Link, to: path }),
    /** For `aria-current`. */
    markOf: (place: Place) =>
      place.path === current?.path && (isHere(place.path) ? ('page' as const) : true),
  };
}
