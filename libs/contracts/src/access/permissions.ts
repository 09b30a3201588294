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

const caseworkers = ['FCHFieldStaff', 'FCHAdminStaff', 'Admin'] as const;
const recordReaders = [...caseworkers, 'ContractServices', 'ITStaff'] as const;

/** Who may do what. A family's permissions reach its own home only; the access guard sees to that. */
const grants = {
  'records:read': ['FosterHome', ...recordReaders],
  'records:edit': caseworkers,
  'records:transfer': ['FCHAdminStaff', 'ITStaff', 'Admin'],
  'homes:browse': recordReaders,
  'children:read': ['FosterHome', ...caseworkers, 'ITStaff'],
  'children:browse': [...caseworkers, 'ITStaff'],
  'queue:read': staffRoles,
  'requests:send': ['FosterHome', ...caseworkers],
  'requests:answer': caseworkers,
  'forms:review': caseworkers,
  'mileage:approve': caseworkers,
  'mileage:pay': ['ContractServices', 'Admin'],
  'leads:work': caseworkers,
  'agreements:sign': ['FosterHome'],
  'agreements:handle': caseworkers,
  'agreements:templates': ['FCHAdminStaff', 'Admin'],
  'content:edit': ['ContentEditor', 'Admin'],
  'content:forms': ['FCHAdminStaff', 'ITStaff', 'ContentEditor', 'Admin'],
  'courses:take': ['FosterHome'],
  'requests:mark-read': ['FosterHome'],
  'logins:invite': [...caseworkers, 'ITStaff'],
  'logins:secure': ['FCHAdminStaff', 'ITStaff', 'Admin'],
  'system:read': ['ITStaff', 'Admin'],
  /** In the audit trail: which of a child's rows a line is about, and where the child lived. */
  'audit:children': ['FCHAdminStaff', 'Admin'],
  'agency:manage': ['Admin'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof grants;

interface HasRoles {
  roles: readonly Role[];
}

export function can(user: HasRoles, permission: Permission): boolean {
  return grants[permission].some((role) => user.roles.includes(role));
}

export function isFamily(user: HasRoles): boolean {
  return user.roles.includes('FosterHome');
}
