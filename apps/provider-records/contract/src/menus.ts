import { childPaths } from '@hearth/children-contract';
import { contentPaths } from '@hearth/content-management-contract';
import { BROWSE_HOMES, commonPaths, placeOf, type Menus } from '@hearth/contracts';
import {
  mdiAccountTieOutline,
  mdiCertificateOutline,
  mdiForumOutline,
  mdiHomeOutline,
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
  { label: 'Level of care', path: homePaths.levelOfCare, covers: [homePaths.levelOfCareUpdate] },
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

export const homeMenus: Menus = {
  staff: {
    day: [{ label: 'Work queue', path: homePaths.workQueue, needs: BROWSE_HOMES }],
    messages: [
      { label: 'Conversations', path: homePaths.conversations },
      { label: 'Broadcasts', path: homePaths.broadcasts },
    ],
    homes: [
      {
        label: 'My homes',
        path: homePaths.myHomes,
        opensFor: ['FCHFieldStaff', 'Supervisor', 'Auditor'],
      },
      { label: 'All homes', path: commonPaths.setProvider },
      { label: 'Management center', path: homePaths.managementCenter },
    ],
    licensing: [{ label: 'Applications', path: homePaths.pipeline }],
    administration: [
      { label: 'Import and export', path: homePaths.transfer },
      { label: 'Caseloads', path: homePaths.caseloads },
      { label: 'Licensing templates', path: homePaths.templates },
    ],
  },
  home: {
    overview: [
      {
        label: 'Overview',
        path: commonPaths.profile,
        covers: [homePaths.todos, homePaths.profileUpdate, homePaths.ourHome, homePaths.agency],
      },
    ],
    messages: [
      { ...messages, label: 'Messages and requests' },
      { label: 'Contact the worker', path: homePaths.contactWorker },
    ],
    license: [checklist, { ...licensing, covers: [homePaths.license] }, training, ...care],
    records: [...ourHomeMenu.links, ...agency],
    logins: [
      {
        label: 'Logins',
        path: homePaths.manageLogins,
        covers: [homePaths.createLogin, homePaths.resetLogin],
      },
    ],
  },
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
