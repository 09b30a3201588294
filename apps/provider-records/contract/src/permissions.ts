import { caseworkers, permission } from '@hearth/contracts';

export const SEND_BROADCASTS = permission('broadcasts:send', caseworkers);
export const AGREE_TO_MAIL = permission('mail:agree', ['FosterHome']);

export const READ_CHECKLIST = permission('checklist:read', [
  'FosterHome',
  ...caseworkers,
  'Auditor',
]);
export const SEND_TO_CHECKLIST = permission('checklist:send', ['FosterHome', ...caseworkers]);
/** To sign an application, and to withdraw one's own. */
export const APPLY = permission('checklist:apply', ['FosterHome']);
export const READ_CHECKS = permission('checks:read', [...caseworkers, 'Auditor']);
export const VERIFY_CHECKS = permission('checks:verify', caseworkers);
/** Licenses and waivers. */
export const APPROVE_LICENSES = permission('licenses:approve', ['Supervisor', 'Admin']);
