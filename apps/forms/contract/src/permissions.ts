import { agencyWide, caseworkers, permission, READ_RECORDS } from '@hearth/contracts';

export const REVIEW_FORMS = permission('forms:review', caseworkers);
export const BUILD_FORMS = permission('forms:build', agencyWide);
export const RECORD_VISITS = permission('visits:record', caseworkers);
export const APPROVE_VISITS = permission('visits:approve', ['Supervisor', 'Admin']);
export const APPROVE_MILEAGE = permission('mileage:approve', caseworkers);
export const PAY_MILEAGE = permission('mileage:pay', ['ContractServices', 'Admin']);
export const WORK_LEADS = permission('leads:work', caseworkers);
export const MAIL_STATEMENTS = permission(
  'statements:mail',
  READ_RECORDS.roles.filter((role) => role !== 'Auditor'),
);
