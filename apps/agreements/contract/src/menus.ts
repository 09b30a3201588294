import type { Menus } from '@hearth/contracts';
import { mdiFileSign } from '@mdi/js';
import { agreementPaths } from './paths';

const { list, sign, acknowledge, text, view, download, print } = agreementPaths;

export const agreementMenus: Menus = {
  staff: {
    content: [{ label: 'Agreement templates', path: agreementPaths.templates }],
    reports: [{ label: 'Check a PDF', path: agreementPaths.verify }],
  },
  home: {
    forms: [
      {
        label: 'Placement agreements',
        path: list,
        covers: [sign, acknowledge, text, view, download, print],
      },
    ],
  },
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
