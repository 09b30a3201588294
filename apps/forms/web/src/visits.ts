// A home's visits and notes.
import type { formRoutes, visitStanding } from '@hearth/forms-contract';
import type { Lent, Screens } from '@hearth/web';
import { VisitStanding } from './visits/VisitStanding';
import { VisitView } from './visits/VisitView';
import { Visits } from './visits/Visits';

export default {
  visits: Visits,
  viewVisit: VisitView,
  visitStanding: VisitStanding,
} satisfies Screens<typeof formRoutes.bundles.visits> & {
  visitStanding: Lent<typeof visitStanding>;
};
