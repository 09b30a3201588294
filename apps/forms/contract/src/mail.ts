import type { MailKind } from '@hearth/contracts';
import { APPROVE_MILEAGE, REVIEW_FORMS } from './permissions';

/** An incident has a deadline. */
export const incidentMail: MailKind<'incidents'> = { name: 'incidents' };

/** A lead goes to an inbox, and not to a person. */
export const leadMail: MailKind<'leads'> = { name: 'leads' };

export const formMail: MailKind<'forms'> = {
  name: 'forms',
  staff: ['Assessments and daily logs from my homes', REVIEW_FORMS],
};

export const mileageMail: MailKind<'mileage'> = {
  name: 'mileage',
  family: 'Each step of a mileage claim',
  staff: ['Mileage claims to approve', APPROVE_MILEAGE],
  needsConsent: true,
};
