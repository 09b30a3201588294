export const staffRoles = [
  'FCHFieldStaff',
  'Supervisor',
  'FCHAdminStaff',
  'ContractServices',
  'ITStaff',
  'ContentEditor',
  'Admin',
] as const;
export const roles = ['FosterHome', ...staffRoles, 'Auditor'] as const;
export type Role = (typeof roles)[number];

export const roleLabels: Record<Role, string> = {
  FosterHome: 'Foster home',
  FCHFieldStaff: 'Field staff',
  Supervisor: 'Supervisor',
  FCHAdminStaff: 'Admin staff',
  ContractServices: 'Contract Services',
  ITStaff: 'IT staff',
  ContentEditor: 'Content editor',
  Admin: 'Admin',
  Auditor: 'Auditor',
};

/** They reach the children of every home. Other caseworkers reach a caseload. */
export const agencyWide = ['FCHAdminStaff', 'Admin'] as const;

export const caseworkers = ['FCHFieldStaff', 'Supervisor', ...agencyWide] as const;

export interface HasRoles {
  roles: readonly Role[];
  /** An API token has no roles, and these permissions by name. */
  permissions?: readonly string[];
}

export const isFamily = (user: HasRoles) => user.roles.includes('FosterHome');

/** One of the agency's own people or programs. Anyone else is shown no more than a family is. */
export const isAgency = ({ kind }: { kind: 'family' | 'staff' | 'token' }) =>
  kind === 'staff' || kind === 'token';
