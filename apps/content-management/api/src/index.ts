export { seedDemoContent } from './demo/seed';
export { contentService } from './service';
