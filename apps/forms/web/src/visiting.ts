// Writing a visit or a note. All that it needs loads with it, so that a signal lost later costs nothing.
import type { formRoutes } from '@hearth/forms-contract';
import type { Screens } from '@hearth/web';
import { Visits } from './visits/Visits';

export default { recordVisit: Visits, addNote: Visits } satisfies Screens<
  typeof formRoutes.bundles.visiting
>;
