import type { Permission } from '@hearth/contracts';
import type { Route } from '../route';
import { remoteScreens } from '../screens';

const homeScreen = remoteScreens('provider-records', 'home');
const staffScreen = remoteScreens('provider-records', 'staff');
const ofHome = (name: string, access: Permission = 'records:read'): Route => ({
  screen: homeScreen(name),
  access,
  ofHome: true,
  help: 'profile',
});

export const providerRecordsRoutes = {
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
} satisfies Record<string, Route>;
