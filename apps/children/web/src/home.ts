// The screens that a family has too.
import type { childRoutes } from '@hearth/children-contract';
import type { Screens } from '@hearth/web';
import { Allergies, Contacts, Photos } from './care/sections';
import { Assessments } from './child/Assessments';
import { CaseTeam } from './child/CaseTeam';
import { Changes } from './child/Changes';
import { Details } from './child/Details';
import { Documents, Flowchart, Referrals } from './child/papers';
import { Conditions, CourtDates, Daycare, PreventativeMeasures, Strengths } from './child/sections';
import { PlacementHistory, Respites } from './placements/Stays';
import { PreviousChild, PreviousChildren, PreviousChildUpdate } from './previous/PreviousChildren';
import { PlacementSearch } from './search/PlacementSearch';

export default {
  previousChildren: PreviousChildren,
  previousChild: PreviousChild,
  previousChildUpdate: PreviousChildUpdate,
  placementSearch: PlacementSearch,
  details: Details,
  allergies: Allergies,
  contacts: Contacts,
  photos: Photos,
  changes: Changes,
  documents: Documents,
  caseTeam: CaseTeam,
  conditions: Conditions,
  strengths: Strengths,
  courtDates: CourtDates,
  daycare: Daycare,
  flowchart: Flowchart,
  assessments: Assessments,

  placementHistory: PlacementHistory,
  referrals: Referrals,
  preventativeMeasures: PreventativeMeasures,
  respites: Respites,
} satisfies Screens<typeof childRoutes.bundles.home>;
