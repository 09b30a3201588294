import { children } from '../children/sections';

/** What the screens call the parts of a record that are no section, by their names in the audit trail. */
export const furtherParts = new Map([
  ['summary', children.title],
  ['activity', 'Changes since last sign-in'],
  ['calendar', 'Calendar'],
  ['court-calendar', 'Court dates'],
  ['medication-record', 'Medication'],
  ['medication-grid', 'Medication'],
  ['matches', 'Homes for this child'],
  ['offer-draft', 'Placement offers'],
  ['offers', 'Placement offers'],
  ['readings', 'Who has opened this record'],
  ['overview', 'Overview'],
  ['cards', 'Emergency card'],
  ['passport', 'Passport (PDF)'],
]);
