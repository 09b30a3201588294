import type { Menus } from '@hearth/contracts';
import { mdiAccountChildOutline, mdiHomeHeart } from '@mdi/js';
import { childTabs } from './children/tabs';
import { childPaths } from './paths';

const icon = mdiAccountChildOutline;

export const childMenus: Menus = {
  staff: {
    40: { label: 'All children', path: childPaths.findChildren, icon },
    42: { label: 'Placement offers', path: childPaths.offers, icon: mdiHomeHeart },
  },
  home: {
    20: {
      label: 'Children',
      icon,
      links: [
        { label: 'Current children', path: childPaths.child },
        { label: 'Emergency card', path: childPaths.cards },
        ...childTabs.map(({ title, path }) => ({ label: title, path })),
        { label: 'Previous children', path: childPaths.previousChildren },
        { label: 'Placement search', path: childPaths.placementSearch },
      ],
    },
    25: {
      label: 'Offers and respite',
      icon: mdiHomeHeart,
      links: [
        { label: 'Offers', path: childPaths.homeOffers },
        { label: 'Respite', path: childPaths.respiteCare },
      ],
    },
  },
  daily: {
    20: { label: 'Children', path: childPaths.child, icon, covers: Object.values(childPaths) },
  },
};
