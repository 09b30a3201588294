/** The sections of the help page, by their anchors. A screen links to its own. */
export const helpTopics = {
  profile: 'Profile',
  'current-children': 'Current children',
  'previous-children': 'Previous children',
  lodes: 'Daily logs',
  mileage: 'Mileage',
  'critical-incident': 'Critical incident',
  'immediate-assessment': 'Immediate assessment',
  'power-of-you': 'Power of You',
  agreements: 'Placement agreements',
  'online-training': 'Online training',
  messages: 'Messages',
  offers: 'Offers and respite',
} as const;

export type HelpTopic = keyof typeof helpTopics;
