import type { Route } from '../route';
import { remoteScreens } from '../screens';

const childScreen = remoteScreens('children', 'home');
const placingScreen = remoteScreens('children', 'staff');
const ofChild = (name: string): Route => ({
  screen: childScreen(name),
  access: 'children:read',
  ofHome: true,
  orChild: true,
  help: 'current-children',
});

export const childrenRoutes = {
  '/currentchildren/children': ofChild('Details'),
  '/currentchildren/activitylog': ofChild('Changes'),
  '/currentchildren/attachdocuments': ofChild('Documents'),
  '/currentchildren/caseteam': ofChild('CaseTeam'),
  '/currentchildren/childprofile': ofChild('Conditions'),
  '/currentchildren/childstrength': ofChild('Strengths'),
  '/currentchildren/courtdates': ofChild('CourtDates'),
  '/currentchildren/daycare': ofChild('Daycare'),
  '/currentchildren/flowchart': ofChild('Flowchart'),
  '/currentchildren/currentchildrenimmidiateassesment': ofChild('Assessments'),
  '/currentchildren/medication': ofChild('Medications'),
  '/currentchildren/placementhistory': ofChild('PlacementHistory'),
  '/currentchildren/placementreferal': ofChild('Referrals'),
  '/currentchildren/preventivemeasure': ofChild('PreventativeMeasures'),
  '/currentchildren/respiteused': ofChild('Respites'),
  '/previouschildren/index': {
    screen: childScreen('PreviousChildren'),
    access: 'children:read',
    ofHome: true,
    help: 'previous-children',
  },
  '/previouschildren/view': {
    screen: childScreen('PreviousChild'),
    access: 'children:read',
    ofHome: true,
    help: 'previous-children',
  },
  '/previouschildren/update': {
    screen: childScreen('PreviousChildUpdate'),
    access: 'requests:send',
    ofHome: true,
    help: 'previous-children',
  },
  '/secure/placementSearch': { screen: childScreen('PlacementSearch'), access: 'children:read' },
  '/children': { screen: placingScreen('FindChildren'), access: 'children:browse' },
  '/children/place': { screen: placingScreen('PlaceChild'), access: 'children:browse' },
  '/children/emergency': { screen: placingScreen('EmergencyPlacement'), access: 'records:edit' },
} satisfies Record<string, Route>;
