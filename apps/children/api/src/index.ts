export { seedDemoReadings } from './demo/readings';
export { seedDemoChildren } from './demo/seed';
export { childrenService } from './service';
