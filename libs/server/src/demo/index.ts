export { fromToday, samplePdf, seedSections } from './seeding';
