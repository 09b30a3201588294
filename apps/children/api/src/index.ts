export { seedDemoChildren, seedDemoOpening } from './demo/seed';
export { childrenService } from './service';
