import { LoginPage } from '../../sign-in/LoginPage';
import type { Route } from '../route';
import { ownScreens } from '../screens';

const passwordScreen = ownScreens(() => import('../../passwords/screens'));
const accountScreen = ownScreens(() => import('../../my-account/screens'));
const adminScreen = ownScreens(() => import('../../administration/screens'));

export const shellRoutes = {
  '/': { screen: LoginPage, access: 'visitor' },
  '/landingmain': { screen: LoginPage, access: 'visitor' },
  '/setup/:token': { screen: passwordScreen('SetupPage'), access: 'visitor' },
  '/forgot': { screen: passwordScreen('ForgotPage'), access: 'public' },
  '/reset-password/:token': {
    screen: passwordScreen('ResetPage'),
    access: 'public',
    despitePending: true,
  },
  '/confirm-email/:token': {
    screen: passwordScreen('ConfirmEmailPage'),
    access: 'public',
    despitePending: true,
  },
  '/enforce-password-change': { screen: passwordScreen('ForcedChangePage'), access: 'signed-in' },
  '/enforce-two-step': { screen: accountScreen('RequiredTwoStepPage'), access: 'signed-in' },
  '/accountmanage': { screen: accountScreen('AccountPage'), access: 'signed-in' },
  '/admin/staff': { screen: adminScreen('StaffUsers'), access: 'agency:manage' },
  '/admin/settings': { screen: adminScreen('Settings'), access: 'agency:manage' },
  '/admin/audit': { screen: adminScreen('AuditTrail'), access: 'system:read' },
  '/admin/system': { screen: adminScreen('SystemStatus'), access: 'system:read' },
  '/demo/mailbox': {
    screen: ownScreens(() => import('../../demo/MailboxPage'))('MailboxPage'),
    access: 'signed-in',
  },

  '/staff': {
    screen: ownScreens(() => import('../../set-provider/SetProviderPage'))('SetProviderPage'),
    access: 'homes:browse',
  },
} satisfies Record<string, Route>;
