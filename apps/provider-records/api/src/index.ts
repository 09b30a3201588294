export { seedDemoLicensing } from './demo/licensing';
export { seedDemoActivity, seedDemoHomes } from './demo/seed';
export { providerRecords } from './service';
export { seedHomeHistory } from './demo/history';
