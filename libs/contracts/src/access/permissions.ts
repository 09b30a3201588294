import { agencyWide, caseworkers, staffRoles, type HasRoles, type Role } from './roles';

/** What a caller may do. To whom is a matter of their reach. */
export interface Permission extends HasRoles {
  name: string;
}

export const permission = (name: string, roles: readonly Role[]): Permission => ({ name, roles });

export const can = (user: HasRoles, { name, roles }: Permission) =>
  user.permissions?.includes(name) ?? roles.some((role) => user.roles.includes(role));

const recordReaders = [...caseworkers, 'ContractServices', 'ITStaff', 'Auditor'] as const;

// For what every domain has: sections, requests and to-dos. A domain's own are in its contract.
export const READ_RECORDS = permission('records:read', ['FosterHome', ...recordReaders]);
export const EDIT_RECORDS = permission('records:edit', caseworkers);
export const TRANSFER_RECORDS = permission('records:transfer', [
  'FCHAdminStaff',
  'ITStaff',
  'Admin',
]);
export const BROWSE_HOMES = permission('homes:browse', recordReaders);
export const READ_CHILDREN = permission('children:read', ['FosterHome', ...caseworkers, 'Auditor']);
export const BROWSE_CHILDREN = permission('children:browse', [...caseworkers, 'Auditor']);
export const TRANSFER_CHILDREN = permission('children:transfer', agencyWide);
export const READ_PACKETS = permission('packets:read', [...caseworkers, 'Auditor']);
export const READ_QUEUE = permission('queue:read', staffRoles);
export const READ_FIGURES = permission('figures:read', caseworkers);
export const SEND_REQUESTS = permission('requests:send', ['FosterHome', ...caseworkers]);
export const ANSWER_REQUESTS = permission('requests:answer', caseworkers);
export const MARK_REQUESTS_READ = permission('requests:mark-read', ['FosterHome', ...caseworkers]);
/** Their work queue sets apart what has passed the reply promise. */
export const OVERSEE_ANSWERS = permission('requests:oversee', ['Supervisor', 'Admin']);
export const MANAGE_AGENCY = permission('agency:manage', ['Admin']);
