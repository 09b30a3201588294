import type { homeRoutes } from '@hearth/provider-records-contract';
import type { Screens } from '@hearth/web';
import { Templates } from './requirements/Templates';

export default { templates: Templates } satisfies Screens<typeof homeRoutes.bundles.requirements>;
