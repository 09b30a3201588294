export { seedDemoOpenings } from './demo/openings';
export { seedDemoChildren } from './demo/seed';
export { childrenService } from './service';
