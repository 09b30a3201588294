import { commonPaths, type Menus } from '@hearth/contracts';
import {
  mdiAccountKeyOutline,
  mdiAccountSearchOutline,
  mdiAccountTieOutline,
  mdiBullhornOutline,
  mdiCertificateOutline,
  mdiFileImportOutline,
  mdiForumOutline,
  mdiHomeGroup,
  mdiHomeOutline,
  mdiInboxOutline,
  mdiSchoolOutline,
} from '@mdi/js';
import { homePaths } from './paths';

const messages = { label: 'Messages', path: homePaths.requests, icon: mdiForumOutline };

const acrossHomes = {
  10: { label: 'Work queue', path: homePaths.workQueue, icon: mdiInboxOutline },
  15: { ...messages, path: homePaths.conversations },
  20: { label: 'My homes', path: homePaths.myHomes, icon: mdiHomeGroup },
  30: { label: 'Set provider', path: commonPaths.setProvider, icon: mdiAccountSearchOutline },
};

export const homeMenus: Menus = (family) => ({
  staff: {
    ...acrossHomes,
    75: { label: 'Broadcasts', path: homePaths.broadcasts, icon: mdiBullhornOutline },
    80: {
      label: 'Management center',
      path: homePaths.managementCenter,
      icon: mdiAccountKeyOutline,
    },
    90: { label: 'Import and export', path: homePaths.transfer, icon: mdiFileImportOutline },
  },
  administration: { 20: { label: 'Caseloads', path: homePaths.caseloads } },
  home: {
    10: {
      label: family ? 'Our home' : 'Home',
      icon: mdiHomeOutline,
      links: [
        { label: family ? 'My profile' : 'Profile', path: homePaths.profile },
        { label: 'Account information', path: homePaths.accountInformation },
        { label: 'Availability', path: homePaths.availability },
        { label: 'Addresses', path: homePaths.addresses },
        { label: 'Household', path: homePaths.household },
        { label: 'Documents', path: homePaths.documents },
        { label: 'Schools', path: homePaths.schools },
        { label: 'Account activity', path: homePaths.accountActivity },
        { label: 'Logins', path: homePaths.manageLogins },
      ],
    },
    60: {
      label: 'License and care',
      icon: mdiCertificateOutline,
      links: [
        { label: 'Licensing', path: homePaths.licensing },
        { label: 'Level of care', path: homePaths.levelOfCare },
        { label: 'Least desired conditions', path: homePaths.conditions },
        { label: 'Preferences', path: homePaths.preferences },
      ],
    },
    70: { label: 'Training', path: homePaths.training, icon: mdiSchoolOutline },
    15: family ? messages : { ...messages, label: 'Messages and requests' },
    90: {
      label: 'The agency',
      icon: mdiAccountTieOutline,
      links: [
        {
          label: family ? 'Contact my worker' : 'Contact the worker',
          path: homePaths.contactWorker,
        },
        { label: 'Workers', path: homePaths.workers },
        { label: 'Offices', path: homePaths.offices },
      ],
    },
  },
  shortcuts: family
    ? {
        10: { label: 'Home', path: homePaths.profile, icon: mdiHomeOutline },
        40: { ...messages, topics: ['messages'] },
      }
    : acrossHomes,
});
