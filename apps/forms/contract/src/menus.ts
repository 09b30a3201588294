import type { Menus } from '@hearth/contracts';
import { mdiAccountPlusOutline, mdiCashMultiple, mdiFormSelect, mdiPlaylistEdit } from '@mdi/js';
import { formPaths } from './paths';

const payments = { label: 'Payments', path: formPaths.payments, icon: mdiCashMultiple };
const ofPayments: string[] = [formPaths.statement, formPaths.claim];

export const formMenus: Menus = {
  staff: {
    60: { label: 'Leads', path: formPaths.leads, icon: mdiAccountPlusOutline },
    65: { label: 'Form builder', path: formPaths.builder, icon: mdiFormSelect },
    70: { label: 'Pay mileage', path: formPaths.payMileage, icon: mdiCashMultiple },
  },
  home: {
    30: {
      label: 'Forms',
      icon: mdiPlaylistEdit,
      links: [
        { label: 'All forms', path: formPaths.index },
        { label: 'Daily logs', path: formPaths.logs },
        { label: 'Incident reports', path: formPaths.incidents },
        { label: 'Assessments', path: formPaths.assessments },
        { label: 'Other forms', path: formPaths.customForms },
      ],
    },
    50: payments,
  },
  daily: {
    30: {
      label: 'Forms',
      path: formPaths.index,
      icon: mdiPlaylistEdit,
      covers: Object.values(formPaths).filter((path) => !ofPayments.includes(path)),
    },
  },
  more: { 10: { ...payments, hint: 'Statements and mileage', covers: ofPayments } },
};
