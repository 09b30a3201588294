import {
  BROWSE_HOMES,
  defineRoutes,
  MANAGE_AGENCY,
  READ_FIGURES,
  READ_PACKETS,
} from '@hearth/contracts';
import { accountPaths } from './paths';
import { ARRANGE_COVER, OPEN_STAFF_MENUS, READ_SYSTEM } from './permissions';

const visitor = { access: 'visitor' } as const;
const signedIn = { access: 'signed-in' } as const;
const ofStaff = { access: OPEN_STAFF_MENUS, help: 'staff-day' } as const;
const byLink = { access: 'public', despitePending: true } as const;

export const accountRoutes = defineRoutes('gateway', accountPaths, {
  signIn: {
    signIn: visitor,
    landing: visitor,
  },
  passwords: {
    setUp: visitor,
    forgot: { access: 'public' },
    resetPassword: byLink,
    confirmEmail: byLink,
    singleSignOn: byLink,
    requiredPassword: { ...signedIn, help: 'my-login' },
  },
  account: {
    requiredTwoStep: { ...signedIn, help: 'my-login' },
    myLogin: { ...signedIn, help: 'my-login' },
  },
  menus: { more: { ...signedIn, help: 'finding' } },
  areas: { content: ofStaff, administration: ofStaff },
  notices: { notices: { ...signedIn, help: 'notices' } },
  administration: {
    staffUsers: { access: MANAGE_AGENCY },
    settings: { access: MANAGE_AGENCY },
    guide: { access: MANAGE_AGENCY },
    apiTokens: { access: MANAGE_AGENCY },
    auditTrail: { access: READ_SYSTEM },
    systemStatus: { access: READ_SYSTEM },
  },
  reach: { team: { access: ARRANGE_COVER }, sealedCases: { access: MANAGE_AGENCY } },
  reports: { reports: { access: READ_FIGURES, help: 'staff-reports' } },
  homes: { setProvider: { access: BROWSE_HOMES, help: 'staff-home' } },
  packet: { auditPacket: { access: READ_PACKETS, help: 'audit-packet' } },
  demo: {
    mailbox: signedIn,
  },
});
