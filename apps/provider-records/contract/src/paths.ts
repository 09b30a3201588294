import { commonPaths } from '@hearth/contracts';

/** The screens' addresses. Many are spelled as the old portal did, since people have bookmarked them. */
export const homePaths = {
  workQueue: commonPaths.workQueue,
  conversations: commonPaths.conversations,
  myHomes: '/myhomes',
  broadcasts: '/broadcasts',
  transfer: '/import',
  caseloads: '/admin/caseloads',
  managementCenter: '/managementcenter/provider',
  createLogin: '/managementcenter/createprovider',
  manageLogins: '/managementcenter/edit',
  resetLogin: '/managementcenter/resetpassword',

  profile: '/myprofile',
  profileUpdate: '/myprofile/update',
  accountInformation: '/accountinformation',
  accountActivity: '/activitylog',
  addresses: '/address',
  documents: '/attachdocuments',
  conditions: '/leastdesiredcondition',
  levelOfCare: '/levelofcare',
  levelOfCareUpdate: '/levelofcare/update',
  licensing: '/licenseexception',
  household: '/myhousehold',
  requests: commonPaths.requests,
  preferences: '/preference',
  schools: '/school',
  contactWorker: '/secure/myworker',
  offices: '/sfcsoffice',
  workers: '/sfcsworker',
  training: '/training',
} as const;
