/** The steps by which a new portal becomes an agency's own. */
export const guideSteps = ['agency', 'look', 'states', 'words', 'mail'] as const;
export type GuideStep = (typeof guideSteps)[number];
