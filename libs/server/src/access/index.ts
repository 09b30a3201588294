export { CALLER_HEADER, callerTokens } from './caller-token';
export { adultsOf, caseloadOf, findHome, HOMES, type Home } from './homes';
export { Limiter } from './limiter';
export { isProof, provePassword } from './password-proof';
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
