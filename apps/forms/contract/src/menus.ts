import type { Menus } from '@hearth/contracts';
import { mdiCashMultiple, mdiPlaylistEdit } from '@mdi/js';
import { formPaths } from './paths';

const payments = { label: 'Payments', path: formPaths.payments, icon: mdiCashMultiple };
const ofPayments: string[] = [formPaths.statement, formPaths.claim];

export const formMenus: Menus = {
  staff: {
    day: [
      {
        label: 'Record a visit',
        path: formPaths.recordVisit,
        bare: true,
        covers: [formPaths.addNote],
      },
    ],
    licensing: [{ label: 'Leads', path: formPaths.leads }],
    payments: [{ label: 'Pay mileage', path: formPaths.payMileage }],
    content: [{ label: 'Form builder', path: formPaths.builder }],
  },
  home: {
    forms: [
      { label: 'All forms', path: formPaths.index, covers: [formPaths.powerOfYou] },
      { label: 'Visits and notes', path: formPaths.visits, covers: [formPaths.viewVisit] },
      {
        label: 'Daily logs',
        path: formPaths.logs,
        covers: [
          formPaths.newLog,
          formPaths.editLog,
          formPaths.logView,
          formPaths.logPrint,
          formPaths.logDownload,
        ],
      },
      {
        label: 'Incident reports',
        path: formPaths.incidents,
        covers: [formPaths.newIncident, formPaths.incidentView, formPaths.incidentDownload],
      },
      {
        label: 'Assessments',
        path: formPaths.assessments,
        covers: [
          formPaths.newAssessment,
          formPaths.editAssessment,
          formPaths.assessmentView,
          formPaths.assessmentPrint,
          formPaths.assessmentDownload,
        ],
      },
      {
        label: 'Other forms',
        path: formPaths.customForms,
        covers: [formPaths.newCustom, formPaths.customView],
      },
    ],
    payments: [{ ...payments, covers: [...ofPayments, formPaths.newClaim] }],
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
