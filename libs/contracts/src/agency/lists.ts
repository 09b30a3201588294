/** The lists that an Admin keeps, each with its title. */
export const lookupTitles = {
  providerTypes: 'Provider types',
  trainingPrograms: 'Training programs',
  trainingTypes: 'Training types',
  documentTypes: 'Document types of homes',
  childDocumentTypes: 'Document types of children',
  licenseTypes: 'License types',
  checkTypes: 'Licensing checks',
  levelsOfCare: 'Levels of care',
  conditions: 'Conditions',
  races: 'Races',
  placingAgencies: 'Placing agencies',
  incidentTypes: 'Incident types',
  bodyLocations: 'Body locations',
  history: 'Assessment: history',
  triggers: 'Assessment: triggers',
  upsetSigns: 'Assessment: signs of being upset',
  calming: 'Assessment: calming activities',
  announcementTypes: 'Announcement types',
  linkCategories: 'Link categories',
  newsletterTypes: 'Newsletter types',
  formCategories: 'Types of downloadable forms',
  securityQuestions: 'Security questions',
} as const;

export type LookupList = keyof typeof lookupTitles;
export const lookupLists = Object.keys(lookupTitles) as LookupList[];
