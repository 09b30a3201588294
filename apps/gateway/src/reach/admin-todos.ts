import { MANAGE_AGENCY } from '@hearth/contracts';

/** A to-do about work that reaches nobody until an Admin acts. */
export const forAdmins = {
  kind: 'access',
  about: 'home',
  only: 'staff',
  permission: MANAGE_AGENCY,
  ofAllHomes: true,
  urgent: true,
} as const;
