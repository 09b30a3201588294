export { timelineSource, type TimelineSubject } from './source';
