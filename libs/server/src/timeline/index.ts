export { childChanges, homeChanges } from './record-changes';
export { timelineSource, type TimelineSubject } from './source';
