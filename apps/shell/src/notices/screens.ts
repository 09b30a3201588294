import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { Inbox } from './Inbox';

export default { notices: Inbox } satisfies Screens<typeof accountRoutes.bundles.notices>;
