import type { Menus } from '@hearth/contracts';
import { mdiAccountChildOutline } from '@mdi/js';
import { childTabs } from './children/tabs';
import { childPaths } from './paths';

const icon = mdiAccountChildOutline;
const record = childTabs.map(({ path }) => path);

export const childMenus: Menus = {
  staff: {
    children: [
      {
        label: 'All children',
        path: childPaths.findChildren,
        covers: [childPaths.child, ...record, childPaths.placeChild, childPaths.emergency],
      },
      { label: 'Placement offers', path: childPaths.offers },
      { label: 'Placement search', path: childPaths.placementSearch },
    ],
    day: [{ label: 'Opened with a reason', path: childPaths.openings }],
  },
  home: {
    children: [
      {
        label: 'Current children',
        path: childPaths.child,
        covers: [...record, childPaths.cards, childPaths.bedtime],
      },
      {
        label: 'Previous children',
        path: childPaths.previousChildren,
        covers: [childPaths.previousChild, childPaths.previousChildUpdate],
      },
      { label: 'Offers', path: childPaths.homeOffers },
      { label: 'Respite', path: childPaths.respiteCare },
    ],
  },
  daily: {
    20: { label: 'Children', path: childPaths.child, icon, covers: Object.values(childPaths) },
  },
};
