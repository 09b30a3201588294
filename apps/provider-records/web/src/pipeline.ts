import type { homeRoutes } from '@hearth/provider-records-contract';
import type { Screens } from '@hearth/web';
import { LicensingPage } from './pipeline/LicensingPage';

export default { pipeline: LicensingPage } satisfies Screens<typeof homeRoutes.bundles.pipeline>;
