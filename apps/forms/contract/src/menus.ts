import type { MenuLink, Menus } from '@hearth/contracts';
import { mdiAccountPlusOutline, mdiCashMultiple, mdiPlaylistEdit } from '@mdi/js';
import { formPaths } from './paths';

/** A family comes to fill a form in, and staff come to read one. "All forms" leads to both. */
const newForms: MenuLink[] = [
  { label: 'New daily log', path: formPaths.newLog },
  { label: 'New incident report', path: formPaths.newIncident },
  { label: 'New assessment', path: formPaths.newAssessment },
  { label: 'New mileage claim', path: formPaths.newClaim },
  { label: 'Power of You', path: formPaths.powerOfYou },
];
const filedForms: MenuLink[] = [
  { label: 'Daily logs', path: formPaths.logs },
  { label: 'Incident reports', path: formPaths.incidents },
  { label: 'Assessments', path: formPaths.assessments },
];

const payments = { label: 'Payments', path: formPaths.payments, icon: mdiCashMultiple };

export const formMenus: Menus = (family) => ({
  staff: {
    60: { label: 'Leads', path: formPaths.leads, icon: mdiAccountPlusOutline },
    70: { label: 'Pay mileage', path: formPaths.payMileage, icon: mdiCashMultiple },
  },
  home: {
    30: {
      label: 'Forms',
      icon: mdiPlaylistEdit,
      links: [{ label: 'All forms', path: formPaths.index }, ...(family ? newForms : filedForms)],
    },
    50: payments,
  },
  shortcuts: family
    ? {
        30: {
          label: 'Forms',
          path: formPaths.index,
          icon: mdiPlaylistEdit,
          topics: ['lodes', 'critical-incident', 'immediate-assessment', 'power-of-you'],
        },
      }
    : undefined,
});
