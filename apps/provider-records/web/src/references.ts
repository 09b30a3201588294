// What someone who was asked for a reference opens, with no login.
import type { homeRoutes } from '@hearth/provider-records-contract';
import type { Screens } from '@hearth/web';
import { ReferencePage } from './references/ReferencePage';

export default { reference: ReferencePage } satisfies Screens<typeof homeRoutes.bundles.references>;
