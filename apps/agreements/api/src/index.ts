export { seedDemoAgreements } from './demo/seed';
export { agreementsService } from './service';
