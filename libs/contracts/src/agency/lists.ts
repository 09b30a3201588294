export const lookupLists = [
  'providerTypes',
  'trainingPrograms',
  'trainingTypes',
  'documentTypes',
  'licenseTypes',
  'levelsOfCare',
  'conditions',
  'races',
] as const;
export type LookupList = (typeof lookupLists)[number];

export const timeZones = ['America/Chicago', 'America/Denver'] as const;
