export { fromToday, historyHomeNumber, samplePdf, seedSections, spread } from './seeding';
