import { can, isFamily, type Caller, type Permission } from '@hearth/contracts';
import type { ComponentType } from 'react';
import { LoginPage } from '../sign-in/LoginPage';
import { ownScreens, remoteScreens } from './screens';

export interface Route {
  screen: ComponentType;
  /** A `visitor` page sends someone who is signed in on to their own. */
  access: 'visitor' | 'public' | 'signed-in' | Permission;
  /** About one home: a family's own, or the one that staff have chosen. */
  ofHome?: boolean;
  /** Staff may open it without a home, for the child that the address names. */
  orChild?: boolean;
  /** Opened from a link in mail, whoever is signed in. */
  byLink?: boolean;
}

const homeScreen = remoteScreens('provider-records', 'home');
const staffScreen = remoteScreens('provider-records', 'staff');
const ofHome = (name: string, access: Permission = 'records:read'): Route => ({
  screen: homeScreen(name),
  access,
  ofHome: true,
});

const childScreen = remoteScreens('children', 'home');
const placingScreen = remoteScreens('children', 'staff');
const ofChild = (name: string): Route => ({
  screen: childScreen(name),
  access: 'children:read',
  ofHome: true,
  orChild: true,
});

const formScreen = remoteScreens('forms', 'reading');
const fillingScreen = remoteScreens('forms', 'filling');
const toRead = (name: string): Route => ({
  screen: formScreen(name),
  access: 'children:read',
  ofHome: true,
});
const toFill = (name: string): Route => ({
  screen: fillingScreen(name),
  access: 'requests:send',
  ofHome: true,
});

const callUs = (name: 'WhoWeAre' | 'ReadyToStart' | 'PowerOfYou'): Route => ({
  screen: ownScreens(() => import('../sign-in/call-us'))(name),
  access: 'public',
});
const passwordScreen = ownScreens(() => import('../passwords/screens'));
const accountScreen = ownScreens(() => import('../my-account/screens'));
const adminScreen = ownScreens(() => import('../administration/screens'));

/** Paths match in any letter case. Their spellings are the old portal's, which people have bookmarked. */
export const routes = {
  '/': { screen: LoginPage, access: 'visitor' },
  '/landingmain': { screen: LoginPage, access: 'visitor' },
  '/setup/:token': { screen: passwordScreen('SetupPage'), access: 'visitor' },
  '/forgot': { screen: passwordScreen('ForgotPage'), access: 'public' },
  '/reset-password/:token': { screen: passwordScreen('ResetPage'), access: 'public', byLink: true },
  '/confirm-email/:token': {
    screen: passwordScreen('ConfirmEmailPage'),
    access: 'public',
    byLink: true,
  },
  '/enforce-password-change': { screen: passwordScreen('ForcedChangePage'), access: 'signed-in' },
  '/enforce-two-step': { screen: accountScreen('RequiredTwoStepPage'), access: 'signed-in' },
  '/accountmanage': { screen: accountScreen('AccountPage'), access: 'signed-in' },
  '/admin/staff': { screen: adminScreen('StaffUsers'), access: 'agency:manage' },
  '/admin/settings': { screen: adminScreen('Settings'), access: 'agency:manage' },
  '/admin/audit': { screen: adminScreen('AuditTrail'), access: 'system:read' },
  '/admin/system': { screen: adminScreen('SystemStatus'), access: 'system:read' },
  '/whoweare': callUs('WhoWeAre'),
  '/form/fosterparentreferalform': callUs('ReadyToStart'),
  '/forms/public/powerofyou': callUs('PowerOfYou'),
  '/demo/mailbox': {
    screen: ownScreens(() => import('../demo/MailboxPage'))('MailboxPage'),
    access: 'signed-in',
  },

  '/staff': {
    screen: ownScreens(() => import('../set-provider/SetProviderPage'))('SetProviderPage'),
    access: 'homes:browse',
  },
  '/workqueue': { screen: staffScreen('WorkQueue'), access: 'queue:read' },
  '/myhomes': { screen: staffScreen('MyHomes'), access: 'homes:browse' },
  '/import': { screen: staffScreen('ImportAndExport'), access: 'records:transfer' },
  '/admin/caseloads': { screen: staffScreen('Handover'), access: 'agency:manage' },
  '/managementcenter/provider': {
    screen: staffScreen('ManagementCenter'),
    access: 'logins:invite',
  },
  '/managementcenter/createprovider': {
    screen: staffScreen('CreateLogin'),
    access: 'logins:invite',
    ofHome: true,
  },
  '/managementcenter/edit': {
    screen: staffScreen('ManageLogins'),
    access: 'logins:invite',
    ofHome: true,
  },
  '/managementcenter/resetpassword': {
    screen: staffScreen('ResetLogin'),
    access: 'logins:invite',
    ofHome: true,
  },

  '/myprofile': ofHome('Profile'),
  '/myprofile/update': ofHome('ProfileUpdate', 'requests:send'),
  '/accountinformation': ofHome('AccountInformation'),
  '/activitylog': ofHome('AccountActivity'),
  '/address': ofHome('Addresses'),
  '/attachdocuments': ofHome('Documents'),
  '/leastdesiredcondition': ofHome('Conditions'),
  '/levelofcare': ofHome('LevelOfCare'),
  '/levelofcare/update': ofHome('LevelOfCareUpdate', 'requests:send'),
  '/licenseexception': ofHome('Licensing'),
  '/myhousehold': ofHome('Household'),
  '/myrequests': ofHome('Requests'),
  '/preference': ofHome('Preferences'),
  '/school': ofHome('Schools'),
  '/secure/myworker': ofHome('ContactWorker', 'requests:send'),
  '/sfcsoffice': ofHome('Offices'),
  '/sfcsworker': ofHome('Workers'),
  '/training': ofHome('Training'),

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
  },
  '/previouschildren/view': {
    screen: childScreen('PreviousChild'),
    access: 'children:read',
    ofHome: true,
  },
  '/previouschildren/update': {
    screen: childScreen('PreviousChildUpdate'),
    access: 'requests:send',
    ofHome: true,
  },
  '/secure/placementSearch': { screen: childScreen('PlacementSearch'), access: 'children:read' },
  '/children': { screen: placingScreen('FindChildren'), access: 'children:browse' },
  '/children/place': { screen: placingScreen('PlaceChild'), access: 'children:browse' },
  '/children/emergency': { screen: placingScreen('EmergencyPlacement'), access: 'records:edit' },

  '/form/formindex': { screen: formScreen('FormsIndex'), access: 'signed-in' },
  '/criticalunusualincident': toRead('IncidentList'),
  '/print/criticalunusualform': toRead('IncidentView'),
  '/download/criticalunusualform': toRead('IncidentDownload'),
  '/immidiateassesment': toRead('AssessmentList'),
  '/print/immidiateassesmentform': toRead('AssessmentView'),
  '/print/immidiateassesment': toRead('AssessmentView'),
  '/download/immidiateassesment': toRead('AssessmentDownload'),
  '/lodes': toRead('LogList'),
  '/print/lodesform': toRead('LogView'),
  '/print/logofdailyevents': toRead('LogView'),
  '/download/logofdailyevents': toRead('LogDownload'),
  '/form/criticalunusualincidentform': toFill('Incident'),
  '/form/immidiateassesmentform': toFill('Assessment'),
  '/form/ImmidiateAssesmentEdit': toFill('AssessmentEdit'),
  '/form/logofdailyevents': toFill('DailyLog'),
  '/form/logofdailyevents-edit': toFill('DailyLogEdit'),
} satisfies Record<string, Route>;

export type Path = keyof typeof routes;

export function mayOpen(caller: Caller, { access }: Route): boolean {
  return (
    access === 'visitor' || access === 'public' || access === 'signed-in' || can(caller, access)
  );
}

export const landingOf = (caller: Caller): Path => (isFamily(caller) ? '/myprofile' : '/workqueue');

/** Where someone is kept until they have done what is pending. */
export const firstThings = {
  password: '/enforce-password-change',
  'two-step': '/enforce-two-step',
} as const;
