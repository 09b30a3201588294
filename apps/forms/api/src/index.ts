export { seedDemoForms } from './demo/seed';
export { seedDemoVisits } from './demo/visits';
export { formsService } from './service';
export { seedFormHistory } from './demo/history';
