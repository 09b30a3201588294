export { seedDemoForms } from './demo/seed';
export { formsService } from './service';
export { seedFormHistory } from './demo/history';
