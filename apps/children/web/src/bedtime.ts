import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { Bedtime } from './today/Bedtime';

export default { bedtime: Bedtime } satisfies Screens<typeof childRoutes.bundles.bedtime>;
