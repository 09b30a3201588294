import type { accountRoutes } from '@hearth/gateway-contract';
import type { Screens } from '@hearth/web';
import { Reports } from './Reports';

export default { reports: Reports } satisfies Screens<typeof accountRoutes.bundles.reports>;
