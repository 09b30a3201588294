// A home's visits and notes.
import type { formRoutes, visitStanding } from '@hearth/forms-contract';
import type { Lent, Screens } from '@hearth/web';
import { Visits } from './visits/Visits';

export default {
  visits: Visits,
  viewVisit: Visits,
  visitStanding: () => null,
} satisfies Screens<typeof formRoutes.bundles.visits> & {
  visitStanding: Lent<typeof visitStanding>;
};
