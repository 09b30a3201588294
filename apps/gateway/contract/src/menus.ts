import type { Menus } from '@hearth/contracts';
import { mdiShieldKeyOutline } from '@mdi/js';
import { accountPaths } from './paths';

const myLogin = { label: 'My login', path: accountPaths.myLogin, icon: mdiShieldKeyOutline };

export const accountMenus: Menus = {
  staff: {
    day: [{ label: 'Team and cover', path: accountPaths.team }],
    reports: [
      { label: 'Figures', path: accountPaths.reports },
      { label: 'Audit packet', path: accountPaths.auditPacket },
    ],
    administration: [
      { label: 'Staff users', path: accountPaths.staffUsers },
      { label: 'Sealed cases', path: accountPaths.sealedCases },
      { label: 'Settings', path: accountPaths.settings, covers: [accountPaths.guide] },
      { label: 'API tokens', path: accountPaths.apiTokens },
      { label: 'Audit trail', path: accountPaths.auditTrail },
      { label: 'System status', path: accountPaths.systemStatus },
    ],
  },
  more: { 70: { ...myLogin, hint: 'Notices, language, devices' } },
};
