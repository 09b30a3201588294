import {
  BROWSE_CHILDREN,
  defineRoutes,
  EDIT_RECORDS,
  READ_CHILDREN,
  READ_RECORDS,
  SEND_REQUESTS,
} from '@hearth/contracts';
import { childPaths } from './paths';
import {
  GIVE_DOSES,
  LIST_READINGS,
  MATCH_HOMES,
  READ_OFFERS,
  REVIEW_OPENINGS,
  SEARCH_WAITING,
} from './permissions';

const ofChild = {
  access: READ_CHILDREN,
  ofHome: true,
  orChild: true,
  help: 'child-record',
} as const;
const ofPrevious = {
  access: READ_CHILDREN,
  ofHome: true,
  ofCases: true,
  help: 'previous-children',
} as const;

export const childRoutes = defineRoutes('children', childPaths, {
  staff: {
    findChildren: { access: BROWSE_CHILDREN },
    placeChild: { access: MATCH_HOMES },
    offers: { access: MATCH_HOMES },
    openings: { access: REVIEW_OPENINGS },
    emergency: { access: EDIT_RECORDS },
    readings: { ...ofChild, access: LIST_READINGS },
  },
  asking: {
    homeOffers: { access: READ_OFFERS, ofHome: true, help: 'offers' },
    respiteCare: { ...ofPrevious, help: 'offers' },
  },
  today: {
    today: {
      access: READ_RECORDS,
      ofHome: true,
      help: 'today',
      staffHelp: 'staff-home',
      landing: true,
    },
  },
  bedtime: { bedtime: { access: GIVE_DOSES, ofHome: true, help: 'bedtime' } },
  medication: { medications: { ...ofChild, help: 'medication' } },
  care: {
    child: { ...ofChild, help: 'child', staffHelp: 'staff-home' },
    cards: { ...ofChild, orChild: false, help: 'emergency-card' },
  },
  calendar: { calendar: { ...ofChild, help: 'calendar' } },
  home: {
    previousChildren: ofPrevious,
    previousChild: ofPrevious,
    previousChildUpdate: { ...ofPrevious, access: SEND_REQUESTS },
    placementSearch: { access: SEARCH_WAITING, help: 'placement-search' },
    details: ofChild,
    allergies: { ...ofChild, help: 'allergies' },
    contacts: { ...ofChild, help: 'contacts' },
    photos: ofChild,
    changes: ofChild,
    documents: { ...ofChild, help: 'current-children' },
    caseTeam: { ...ofChild, help: 'current-children' },
    conditions: { ...ofChild, help: 'current-children' },
    strengths: ofChild,
    courtDates: { ...ofChild, help: 'current-children' },
    daycare: ofChild,
    flowchart: ofChild,
    assessments: { ...ofChild, help: 'immediate-assessment' },

    placementHistory: ofChild,
    referrals: ofChild,
    preventativeMeasures: ofChild,
    respites: { ...ofChild, help: 'offers' },
  },
});
