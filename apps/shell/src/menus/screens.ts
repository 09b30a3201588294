import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { More } from './More';

export default { more: More } satisfies Screens<typeof accountRoutes.bundles.menus>;
