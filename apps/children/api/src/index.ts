export { seedDemoChildren } from './demo/seed';
export { childrenService } from './service';
