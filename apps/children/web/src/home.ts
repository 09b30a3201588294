// The screens that a family has too.
export { CaseTeam } from './child/CaseTeam';
export { Details } from './child/Details';
export {
  Assessments,
  Changes,
  Conditions,
  CourtDates,
  Daycare,
  Documents,
  Flowchart,
  Medications,
  PreventativeMeasures,
  Referrals,
  Strengths,
} from './child/sections';
export { PlacementHistory, Respites } from './placements/Stays';
export { PreviousChild, PreviousChildren, PreviousChildUpdate } from './previous/PreviousChildren';
export { PlacementSearch } from './search/PlacementSearch';
