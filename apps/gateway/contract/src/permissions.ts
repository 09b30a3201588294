import { caseworkers, permission } from '@hearth/contracts';

export const INVITE_LOGINS = permission('logins:invite', [...caseworkers, 'ITStaff']);
export const SECURE_LOGINS = permission('logins:secure', ['FCHAdminStaff', 'ITStaff', 'Admin']);
export const READ_SYSTEM = permission('system:read', ['ITStaff', 'Admin']);
/** In the audit trail: which of a child's rows a line is about, and where the child lived. */
export const AUDIT_CHILDREN = permission('audit:children', ['FCHAdminStaff', 'Admin']);
