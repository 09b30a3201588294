import { commonPaths } from '@hearth/contracts';

/** The screens' addresses. Many are spelled as the old portal did, since people have bookmarked them. */
export const childPaths = {
  details: '/currentchildren/children',
  changes: '/currentchildren/activitylog',
  documents: '/currentchildren/attachdocuments',
  caseTeam: '/currentchildren/caseteam',
  conditions: '/currentchildren/childprofile',
  strengths: '/currentchildren/childstrength',
  courtDates: '/currentchildren/courtdates',
  daycare: '/currentchildren/daycare',
  flowchart: '/currentchildren/flowchart',
  assessments: '/currentchildren/currentchildrenimmidiateassesment',
  medications: '/currentchildren/medication',
  placementHistory: '/currentchildren/placementhistory',
  referrals: '/currentchildren/placementreferal',
  preventativeMeasures: '/currentchildren/preventivemeasure',
  respites: '/currentchildren/respiteused',
  readings: '/currentchildren/opened',
  previousChildren: '/previouschildren/index',
  previousChild: '/previouschildren/view',
  previousChildUpdate: '/previouschildren/update',
  placementSearch: '/secure/placementSearch',
  findChildren: commonPaths.findChildren,
  placeChild: '/children/place',
  emergency: '/children/emergency',
  openings: '/team/opened',
} as const;
