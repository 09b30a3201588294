export { callerGone, CallerGone } from './caller-gone';
export { createApp } from './create-app';
export { declaredBy, Declares } from './feature';
export { REQUEST_ID_HEADER } from './observe';
export { describeApi, SESSION_COOKIE } from './openapi';
export { Operation, TakesFile } from './operation';
export { sendProblem } from './problem-filter';
export {
  changedSinceSent,
  fieldErrors,
  found,
  idInUse,
  invalid,
  notFound,
  Problem,
  refuse,
  requireConfirmed,
  stale,
} from './problem';
export { createService, defineDeskService, defineService, type Service } from './service';
