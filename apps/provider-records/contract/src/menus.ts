import { childPaths } from '@hearth/children-contract';
import { contentPaths } from '@hearth/content-management-contract';
import { commonPaths, placeOf, type Menus } from '@hearth/contracts';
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
  mdiWhiteBalanceSunny,
} from '@mdi/js';
import { homePaths } from './paths';

export const ourHomeMenu = {
  label: 'Our home',
  icon: mdiHomeOutline,
  links: [
    { label: 'Household', path: homePaths.household },
    { label: 'Addresses', path: homePaths.addresses },
    { label: 'Documents', path: homePaths.documents },
    { label: 'Availability', path: homePaths.availability },
    { label: 'Schools', path: homePaths.schools },
    { label: 'Account information', path: homePaths.accountInformation },
    { label: 'Account activity', path: homePaths.accountActivity },
  ],
};

const checklist = { label: 'License checklist', path: homePaths.checklist };
const licensing = { label: 'Licensing', path: homePaths.licensing };
const training = { label: 'Training', path: homePaths.training };
const care = [
  { label: 'Level of care', path: homePaths.levelOfCare },
  { label: 'Least desired conditions', path: homePaths.conditions },
  { label: 'Preferences', path: homePaths.preferences },
];

export const licenseMenu = {
  label: 'License and training',
  icon: mdiCertificateOutline,
  links: [
    checklist,
    licensing,
    training,
    { label: 'Online training', path: contentPaths.courses },
    ...care,
  ],
};

const agency = [
  { label: 'Workers', path: homePaths.workers },
  { label: 'Offices', path: homePaths.offices },
];

export const agencyMenu = {
  label: 'The agency',
  icon: mdiAccountTieOutline,
  links: [{ label: 'Contact my worker', path: homePaths.contactWorker }, ...agency],
};

const messages = { label: 'Messages', path: homePaths.requests, icon: mdiForumOutline };

const acrossHomes = {
  10: { label: 'Work queue', path: homePaths.workQueue, icon: mdiInboxOutline },
  15: { ...messages, path: homePaths.conversations },
  20: { label: 'My homes', path: homePaths.myHomes, icon: mdiHomeGroup },
  30: { label: 'Set provider', path: commonPaths.setProvider, icon: mdiAccountSearchOutline },
};

export const homeMenus: Menus = {
  staff: {
    ...acrossHomes,
    62: { label: 'Licensing', path: homePaths.pipeline, icon: mdiCertificateOutline },
    75: { label: 'Broadcasts', path: homePaths.broadcasts, icon: mdiBullhornOutline },
    80: {
      label: 'Management center',
      path: homePaths.managementCenter,
      icon: mdiAccountKeyOutline,
    },
    90: { label: 'Import and export', path: homePaths.transfer, icon: mdiFileImportOutline },
  },
  administration: {
    20: { label: 'Caseloads', path: homePaths.caseloads },
    27: { label: 'Licensing templates', path: homePaths.templates },
  },
  home: {
    10: {
      ...ourHomeMenu,
      label: 'Home',
      links: [
        { label: 'Profile', path: commonPaths.profile },
        ...ourHomeMenu.links,
        { label: 'Logins', path: homePaths.manageLogins },
      ],
    },
    15: { ...messages, label: 'Messages and requests' },
    60: { ...licenseMenu, label: 'License and care', links: [checklist, licensing, ...care] },
    70: { ...training, icon: mdiSchoolOutline },
    90: {
      ...agencyMenu,
      links: [{ label: 'Contact the worker', path: homePaths.contactWorker }, ...agency],
    },
  },
  shortcuts: acrossHomes,
  daily: {
    10: {
      label: 'Today',
      path: commonPaths.profile,
      icon: mdiWhiteBalanceSunny,
      covers: [homePaths.todos, childPaths.bedtime],
    },
    40: { ...messages, covers: [homePaths.contactWorker] },
  },
  more: {
    30: placeOf(licenseMenu, homePaths.license, [
      homePaths.levelOfCareUpdate,
      contentPaths.laterStep,
    ]),
    40: {
      ...placeOf(ourHomeMenu, homePaths.ourHome, [homePaths.profileUpdate]),
      hint: 'Household, documents',
    },
    50: { ...placeOf(agencyMenu, homePaths.agency), hint: 'Your worker, on-call number' },
  },
};
