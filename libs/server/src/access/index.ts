export { CALLER_HEADER, callerTokens } from './caller-token';
export { nameKnownTo, reachChild, reachesChild } from './children';
export { adultsOf, caseloadOf, findHome, homeColumns, requireCase } from './homes';
export {
  namesAnyChild,
  namesChildAmong,
  namesSealedChild,
  textsIn,
  unlessSealed,
} from './names-in-text';
export {
  caseInReach,
  childInReach,
  hasStayedSince,
  homeInReach,
  nameInReach,
  notSealed,
  reachedAmong,
} from './in-reach';
export { known, type Addressees, type Home, type Recipient } from './known';
export { Limiter, Throttle } from './limiter';
export { fullReach, noReach, reachesAllOf, reachesCase, reachesHome, type Reach } from './reach';
export { issueProof, readProof, type ProvenBy } from './signing-proof';
export { isLivingThere } from './stays';
export { canSignIn, hasLogin, personalLogins, previousSignIn } from './users';
export {
  aboutChild,
  agencyToday,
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
