import { commonPaths } from '@hearth/contracts';

/** The screens' addresses. Many are spelled as the old portal did, since people have bookmarked them. */
export const accountPaths = {
  setProvider: commonPaths.setProvider,
  signIn: '/',
  landing: '/landingmain',
  setUp: '/setup/:token',
  singleSignOn: '/single-sign-on',
  forgot: '/forgot',
  resetPassword: '/reset-password/:token',
  confirmEmail: '/confirm-email/:token',
  requiredPassword: '/enforce-password-change',
  requiredTwoStep: '/enforce-two-step',
  myLogin: '/accountmanage',
  more: '/more',
  notices: '/notices',
  content: '/content',
  administration: '/admin',
  staffUsers: '/admin/staff',
  team: '/team',
  reports: '/reports',
  auditPacket: '/reports/packet',
  sealedCases: '/admin/sealed',
  settings: '/admin/settings',
  guide: '/admin/guide',
  apiTokens: '/admin/tokens',
  auditTrail: '/admin/audit',
  systemStatus: '/admin/system',
  mailbox: '/demo/mailbox',
} as const;

/** Where a one-time link leads. Its token goes on the end. */
export const beforeToken = (path: `${string}/:token`) => path.replace('/:token', '');
