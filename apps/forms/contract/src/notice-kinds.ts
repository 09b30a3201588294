import type { NoticeKind } from '@hearth/contracts';
import { APPROVE_MILEAGE, RECORD_VISITS, REVIEW_FORMS } from './permissions';

/** An incident has a deadline. */
export const incidentNotices: NoticeKind<'incidents'> = {
  name: 'incidents',
  staff: ['Incident reports from my homes', REVIEW_FORMS],
  alwaysMailed: true,
};

/** A lead goes to an inbox, and not to a person. */
export const leadNotices: NoticeKind<'leads'> = { name: 'leads' };

export const formNotices: NoticeKind<'forms'> = {
  name: 'forms',
  family: 'Answers to my forms',
  staff: ['Assessments, daily logs and other forms from my homes', REVIEW_FORMS],
  needsConsent: true,
};

export const assignedNotices: NoticeKind<'assigned-forms'> = {
  name: 'assigned-forms',
  family: 'Forms that the agency asks for',
  needsConsent: true,
};

export const mileageNotices: NoticeKind<'mileage'> = {
  name: 'mileage',
  family: 'Each step of a mileage claim',
  staff: ['Mileage claims to approve', APPROVE_MILEAGE],
  needsConsent: true,
};

export const visitNotices: NoticeKind<'visits'> = {
  name: 'visits',
  family: 'Visits and notes that are shared with me',
  staff: ['Visits to approve or correct, and follow-ups', RECORD_VISITS],
  needsConsent: true,
};
