export { CALLER_HEADER, callerTokens } from './caller-token';
export { nameKnownTo } from './children';
export { adultsOf, caseloadOf, findHome, homeColumns } from './homes';
export { known, type Home } from './known';
export { Limiter, Throttle } from './limiter';
export { issueProof, readProof, type ProvenBy } from './signing-proof';
export { previousSignIn } from './users';
export {
  aboutChild,
  concerning,
  CurrentVisit,
  hearth,
  todayOf,
  type Actor,
  type ChildVisit,
  type HomeVisit,
  type RowVisit,
  type Visit,
} from './visit';
