export { countyOf, isCounted, teamOf } from './counted-rows';
export { dayIn, holdsBed, hoursBetween, isAround, monthsOf } from './periods';
export { figureSource, type Period } from './source';
