import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { MailboxPage } from './MailboxPage';

export default {
  mailbox: MailboxPage,
} satisfies Screens<typeof accountRoutes.bundles.demo>;
