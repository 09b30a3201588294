import type { Menus } from '@hearth/contracts';
import { mdiFileSign } from '@mdi/js';
import { agreementPaths } from './paths';

export const agreementMenus: Menus = {
  staff: {
    50: {
      label: 'Agreements',
      icon: mdiFileSign,
      links: [
        { label: 'Templates', path: agreementPaths.templates },
        { label: 'Check a PDF', path: agreementPaths.verify },
      ],
    },
  },
  home: { 40: { label: 'Placement agreements', path: agreementPaths.list, icon: mdiFileSign } },
  more: {
    20: {
      label: 'Agreements',
      path: agreementPaths.list,
      icon: mdiFileSign,
      hint: 'One for each placement',
      covers: Object.values(agreementPaths),
    },
  },
};
