export { seedDemoChildren, seedDemoOpening } from './demo/seed';
export { childrenService } from './service';
export { seedDemoReadings } from './demo/readings';
export { seedDemoTeamMessage } from './demo/team-message';
export { seedDemoOffers } from './demo/offers';
export { seedDemoCalendar } from './demo/calendar';
export { seedChildHistory } from './demo/history';
