/** The rules of a state by which past periods are judged, so that their earlier values are kept. */
export const datedRules = [
  'trainingHours',
  'instructorLedHours',
  'homeVisitMonths',
  'childVisitMonths',
  'seenAloneFromAge',
] as const;
export type DatedRule = (typeof datedRules)[number];
