import { can, isFamily, type Caller, type Permission } from '@hearth/contracts';
import type { ComponentType } from 'react';
import { LoginPage } from '../sign-in/LoginPage';
import { lazyScreen, remoteScreens } from './screens';

export interface Route {
  screen: ComponentType;
  /** A `visitor` page sends someone who is signed in on to their own. */
  access: 'visitor' | 'public' | 'signed-in' | Permission;
  /** About one home: a family's own, or the one that staff have chosen. */
  ofHome?: boolean;
}

const homeScreen = remoteScreens('provider-records', 'home');
const staffScreen = remoteScreens('provider-records', 'staff');
const ofHome = (name: string, access: Permission = 'records:read'): Route => ({
  screen: homeScreen(name),
  access,
  ofHome: true,
});

const callUs = (name: 'Forgot' | 'WhoWeAre' | 'ReadyToStart' | 'PowerOfYou'): Route => ({
  screen: lazyScreen(async () => (await import('../sign-in/call-us'))[name]),
  access: 'public',
});

/** Paths match in any letter case. Their spellings are the old portal's, which people have bookmarked. */
export const routes = {
  '/': { screen: LoginPage, access: 'visitor' },
  '/landingmain': { screen: LoginPage, access: 'visitor' },
  '/setup/:token': {
    screen: lazyScreen(async () => (await import('../sign-in/SetupPage')).SetupPage),
    access: 'visitor',
  },
  '/forgot': callUs('Forgot'),
  '/whoweare': callUs('WhoWeAre'),
  '/form/fosterparentreferalform': callUs('ReadyToStart'),
  '/forms/public/powerofyou': callUs('PowerOfYou'),
  '/demo/mailbox': {
    screen: lazyScreen(async () => (await import('../demo/MailboxPage')).MailboxPage),
    access: 'signed-in',
  },

  '/staff': {
    screen: lazyScreen(
      async () => (await import('../set-provider/SetProviderPage')).SetProviderPage,
    ),
    access: 'homes:browse',
  },
  '/workqueue': { screen: staffScreen('WorkQueue'), access: 'queue:read' },
  '/myhomes': { screen: staffScreen('MyHomes'), access: 'homes:browse' },
  '/import': { screen: staffScreen('ImportAndExport'), access: 'records:transfer' },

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
} satisfies Record<string, Route>;

export type Path = keyof typeof routes;

export function mayOpen(caller: Caller, { access }: Route): boolean {
  return (
    access === 'visitor' || access === 'public' || access === 'signed-in' || can(caller, access)
  );
}

export const landingOf = (caller: Caller): Path => (isFamily(caller) ? '/myprofile' : '/workqueue');
