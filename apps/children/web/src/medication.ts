import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { Medications } from './medications/Medications';

export default { medications: Medications } satisfies Screens<
  typeof childRoutes.bundles.medication
>;
