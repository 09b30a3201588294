export const staffRoles = [
  'FCHFieldStaff',
  'FCHAdminStaff',
  'ContractServices',
  'ITStaff',
  'ContentEditor',
  'Admin',
] as const;
export const roles = ['FosterHome', ...staffRoles] as const;
export type Role = (typeof roles)[number];

export const roleLabels: Record<Role, string> = {
  FosterHome: 'Foster home',
  FCHFieldStaff: 'Field staff',
  FCHAdminStaff: 'Admin staff',
  ContractServices: 'Contract Services',
  ITStaff: 'IT staff',
  ContentEditor: 'Content editor',
  Admin: 'Admin',
};

export const caseworkers = ['FCHFieldStaff', 'FCHAdminStaff', 'Admin'] as const;

export interface HasRoles {
  roles: readonly Role[];
  /** An API token has no roles, and these permissions by name. */
  permissions?: readonly string[];
}

export const isFamily = (user: HasRoles) => user.roles.includes('FosterHome');
