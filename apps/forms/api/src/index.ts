export { seedDemoForms } from './demo/seed';
export { formsService } from './service';
