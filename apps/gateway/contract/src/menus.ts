import type { Menus } from '@hearth/contracts';
import { mdiAccountSwitchOutline, mdiShieldKeyOutline } from '@mdi/js';
import { accountPaths } from './paths';

const myLogin = { label: 'My login', path: accountPaths.myLogin, icon: mdiShieldKeyOutline };

export const accountMenus: Menus = {
  staff: {
    45: { label: 'Team and cover', path: accountPaths.team, icon: mdiAccountSwitchOutline },
  },
  administration: {
    10: { label: 'Staff users', path: accountPaths.staffUsers },
    25: { label: 'Sealed cases', path: accountPaths.sealedCases },
    30: { label: 'Settings', path: accountPaths.settings },
    35: { label: 'API tokens', path: accountPaths.apiTokens },
    40: { label: 'Audit trail', path: accountPaths.auditTrail },
    50: { label: 'System status', path: accountPaths.systemStatus },
  },
  common: { 20: myLogin },
  more: { 70: { ...myLogin, hint: 'Notices, language, devices' } },
};
