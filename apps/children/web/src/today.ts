import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { Today } from './today/Today';

export default { today: Today } satisfies Screens<typeof childRoutes.bundles.today>;
