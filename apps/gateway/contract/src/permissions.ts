import { caseworkers, permission, staffRoles } from '@hearth/contracts';

export const INVITE_LOGINS = permission('logins:invite', [...caseworkers, 'ITStaff']);
export const SECURE_LOGINS = permission('logins:secure', ['FCHAdminStaff', 'ITStaff', 'Admin']);
export const READ_SYSTEM = permission('system:read', ['ITStaff', 'Admin']);
/** In the audit trail: which child a line is about, and what it says of them. */
export const AUDIT_CHILDREN = permission('audit:children', ['FCHAdminStaff', 'Admin']);

/** For oneself, for a supervisor's team or, as an Admin, for anyone. */
export const ARRANGE_COVER = permission('cover:arrange', caseworkers);

export const OPEN_STAFF_MENUS = permission('menus:staff', staffRoles);
