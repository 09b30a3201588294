import {
  mdiAccountSearchOutline,
  mdiAccountTieOutline,
  mdiCertificateOutline,
  mdiFileImportOutline,
  mdiForumOutline,
  mdiHomeGroup,
  mdiHomeOutline,
  mdiInboxOutline,
  mdiSchoolOutline,
} from '@mdi/js';
import type { Path } from '../routes/route-table';

/** Shown to those whom the route table lets open its path. */
export interface MenuLink {
  label: string;
  path: Path;
  icon?: string;
}

export interface MenuGroup {
  label: string;
  icon: string;
  links: MenuLink[];
}

export type MenuEntry = MenuLink | MenuGroup;

const workQueue: MenuLink = { label: 'Work queue', path: '/workqueue', icon: mdiInboxOutline };
const myHomes: MenuLink = { label: 'My homes', path: '/myhomes', icon: mdiHomeGroup };
const setProvider: MenuLink = {
  label: 'Set provider',
  path: '/staff',
  icon: mdiAccountSearchOutline,
};
const training: MenuLink = { label: 'Training', path: '/training', icon: mdiSchoolOutline };
const requests: MenuLink = { label: 'Requests', path: '/myrequests', icon: mdiForumOutline };

export const staffMenu: MenuEntry[] = [
  workQueue,
  myHomes,
  setProvider,
  { label: 'Import and export', path: '/import', icon: mdiFileImportOutline },
];

export const homeMenu = (family: boolean): MenuEntry[] => [
  {
    label: family ? 'Our home' : 'Home',
    icon: mdiHomeOutline,
    links: [
      { label: family ? 'My profile' : 'Profile', path: '/myprofile' },
      { label: 'Account information', path: '/accountinformation' },
      { label: 'Addresses', path: '/address' },
      { label: 'Household', path: '/myhousehold' },
      { label: 'Documents', path: '/attachdocuments' },
      { label: 'Schools', path: '/school' },
      { label: 'Account activity', path: '/activitylog' },
    ],
  },
  {
    label: 'License and care',
    icon: mdiCertificateOutline,
    links: [
      { label: 'Licensing', path: '/licenseexception' },
      { label: 'Level of care', path: '/levelofcare' },
      { label: 'Least desired conditions', path: '/leastdesiredcondition' },
      { label: 'Preferences', path: '/preference' },
    ],
  },
  training,
  family ? { ...requests, label: 'My requests' } : requests,
  {
    label: 'The agency',
    icon: mdiAccountTieOutline,
    links: [
      { label: family ? 'Contact my worker' : 'Contact the worker', path: '/secure/myworker' },
      { label: 'Workers', path: '/sfcsworker' },
      { label: 'Offices', path: '/sfcsoffice' },
    ],
  },
];

export const bottomBar = (family: boolean): MenuLink[] =>
  family
    ? [
        { label: 'Home', path: '/myprofile', icon: mdiHomeOutline },
        requests,
        training,
        { label: 'Worker', path: '/secure/myworker', icon: mdiAccountTieOutline },
      ]
    : [workQueue, myHomes, setProvider];
