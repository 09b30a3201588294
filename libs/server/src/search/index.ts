export { byName, byPhone, EXACT, lowerIf, numberAfter } from './matching';
export { searchSource } from './source';
export type { Typed } from './typed';
