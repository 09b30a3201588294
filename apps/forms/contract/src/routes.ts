import {
  defineRoutes,
  READ_CHILDREN,
  READ_RECORDS,
  SEND_REQUESTS,
  type HelpTopic,
} from '@hearth/contracts';
import { formPaths } from './paths';
import { BUILD_FORMS, PAY_MILEAGE, RECORD_VISITS, WORK_LEADS } from './permissions';

const toRead = (help: HelpTopic) => ({ access: READ_CHILDREN, ofHome: true, ofCases: true, help });
const toFill = (help: HelpTopic) => ({ access: SEND_REQUESTS, ofHome: true, ofCases: true, help });
const ofPayments = { access: READ_RECORDS, ofHome: true, help: 'payments' } as const;

export const formRoutes = defineRoutes('forms', formPaths, {
  reading: {
    index: { access: 'signed-in', help: 'forms' },
    incidents: toRead('critical-incident'),
    incidentView: toRead('critical-incident'),
    incidentDownload: toRead('critical-incident'),
    assessments: toRead('immediate-assessment'),
    assessmentView: toRead('immediate-assessment'),
    assessmentPrint: toRead('immediate-assessment'),
    assessmentDownload: toRead('immediate-assessment'),
    logs: toRead('lodes'),
    logView: toRead('lodes'),
    logPrint: toRead('lodes'),
    logDownload: toRead('lodes'),
    customForms: toRead('custom-forms'),
    customView: toRead('custom-forms'),
  },
  filling: {
    newIncident: toFill('critical-incident'),
    newAssessment: toFill('immediate-assessment'),
    editAssessment: toFill('immediate-assessment'),
    newLog: toFill('lodes'),
    editLog: toFill('lodes'),
    newCustom: toFill('custom-forms'),
    newClaim: toFill('mileage'),
  },
  visits: { visits: toRead('worker-visits'), viewVisit: toRead('worker-visits') },
  // They offer the homes of the caseload themselves, which works with no signal.
  visiting: {
    recordVisit: { access: RECORD_VISITS, help: 'worker-visits' },
    addNote: { access: RECORD_VISITS, help: 'worker-visits' },
  },
  building: { builder: { access: BUILD_FORMS } },
  paying: {
    payments: ofPayments,
    statement: ofPayments,
    claim: { ...ofPayments, help: 'mileage' },
    payMileage: { access: PAY_MILEAGE },
  },
  referring: {
    powerOfYou: { ...toFill('power-of-you'), ofCases: false },
    leads: { access: WORK_LEADS },
    referral: { access: 'public' },
    publicPowerOfYou: { access: 'public' },
    inquiry: { access: 'public' },
  },
});
