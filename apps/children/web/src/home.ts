// The screens that a family has too.
export { CaseTeam } from './child/CaseTeam';
export { Details } from './child/Details';
export { Assessments } from './child/Assessments';
export { Changes } from './child/Changes';
export { Documents, Flowchart, Referrals } from './child/papers';
export {
  Conditions,
  CourtDates,
  Daycare,
  Medications,
  PreventativeMeasures,
  Strengths,
} from './child/sections';
export { PlacementHistory, Respites } from './placements/Stays';
export { PreviousChild, PreviousChildren, PreviousChildUpdate } from './previous/PreviousChildren';
export { PlacementSearch } from './search/PlacementSearch';
