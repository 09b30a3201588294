import { childTabs, type HelpTopic } from '@hearth/contracts';
import {
  mdiAccountChildOutline,
  mdiAccountKeyOutline,
  mdiAccountPlusOutline,
  mdiBookOpenPageVariantOutline,
  mdiBullhornOutline,
  mdiCashMultiple,
  mdiCogOutline,
  mdiShieldKeyOutline,
  mdiAccountSearchOutline,
  mdiAccountTieOutline,
  mdiCertificateOutline,
  mdiFileImportOutline,
  mdiFileSign,
  mdiForumOutline,
  mdiHomeGroup,
  mdiHomeOutline,
  mdiInboxOutline,
  mdiPlaylistEdit,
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
const payments: MenuLink = {
  label: 'Payments',
  path: '/reimbursmenthistory',
  icon: mdiCashMultiple,
};
const requests: MenuLink = { label: 'Requests', path: '/myrequests', icon: mdiForumOutline };

export const staffMenu: MenuEntry[] = [
  workQueue,
  myHomes,
  setProvider,
  { label: 'All children', path: '/children', icon: mdiAccountChildOutline },
  {
    label: 'Agreements',
    icon: mdiFileSign,
    links: [
      { label: 'Templates', path: '/agreements/templates' },
      { label: 'Check a PDF', path: '/agreements/verify' },
    ],
  },
  { label: 'Leads', path: '/leads', icon: mdiAccountPlusOutline },
  { label: 'Pay mileage', path: '/payments', icon: mdiCashMultiple },
  { label: 'Management center', path: '/managementcenter/provider', icon: mdiAccountKeyOutline },
  { label: 'Import and export', path: '/import', icon: mdiFileImportOutline },
  {
    label: 'Edit content',
    icon: mdiBullhornOutline,
    links: [
      { label: 'Announcements', path: '/contentmanage/manageannouncements' },
      { label: 'Calendar of events', path: '/contentmanage/calenderofevents' },
      { label: 'Carousel', path: '/contentmanage/managecorousel' },
      { label: 'Carousel documents', path: '/contentmanage/caraouseldoc' },
      { label: 'Content links', path: '/contentmanage/managecontentlinks' },
      { label: 'Newsletters', path: '/contentmanage/managenewsletter' },
      { label: 'Information updates', path: '/contentmanage/informationupdate' },
      { label: 'Caregiver recognition', path: '/contentmanage/sfmcaregiverrecognition' },
      { label: 'Adoption contacts', path: '/contentmanage/adoptioncontact' },
      { label: 'Parent documents', path: '/contentmanage/manageparentdocuments' },
      { label: 'Downloadable forms', path: '/forms/downlodableformmanage' },
      { label: 'Courses', path: '/contentmanage/managetranining' },
      { label: 'Text pages', path: '/contentmanage/pages' },
      { label: 'Help sections', path: '/contentmanage/help' },
    ],
  },
  {
    label: 'Administration',
    icon: mdiCogOutline,
    links: [
      { label: 'Staff users', path: '/admin/staff' },
      { label: 'Caseloads', path: '/admin/caseloads' },
      { label: 'Settings', path: '/admin/settings' },
      { label: 'Audit trail', path: '/admin/audit' },
      { label: 'System status', path: '/admin/system' },
    ],
  },
];

/** Last in everyone's menu. */
export const commonMenu: MenuEntry[] = [
  {
    label: 'News and resources',
    icon: mdiBookOpenPageVariantOutline,
    links: [
      { label: 'Front page', path: '/index' },
      { label: 'Search', path: '/resources/search' },
      { label: 'Announcements', path: '/contentmanage/announcementlist' },
      { label: 'Events', path: '/secure/eventscalender' },
      { label: 'Online training', path: '/onlinetraining' },
      { label: 'Parent handbook', path: '/parentdocument/parenthandbook' },
      { label: 'Payment schedule', path: '/parentdocument/paymentschedule' },
      { label: 'Foster home regulations', path: '/parentdocument/fosterhomeregulation' },
      { label: 'Newsletters', path: '/resources/newsletters' },
      { label: 'Information updates', path: '/resources/updates' },
      { label: 'Caregiver recognition', path: '/resources/recognition' },
      { label: 'Adoption contacts', path: '/resources/adoption' },
      { label: 'Help', path: '/secure/HomeHelp' },
    ],
  },
  { label: 'My login', path: '/accountmanage', icon: mdiShieldKeyOutline },
];

/** A family comes to fill a form in, and staff come to read one. "All forms" leads to both. */
const newForms: MenuLink[] = [
  { label: 'New daily log', path: '/form/logofdailyevents' },
  { label: 'New incident report', path: '/form/criticalunusualincidentform' },
  { label: 'New assessment', path: '/form/immidiateassesmentform' },
  { label: 'New mileage claim', path: '/forms/milagereimbursment' },
  { label: 'Power of You', path: '/forms/powerofyou' },
];
const filedForms: MenuLink[] = [
  { label: 'Daily logs', path: '/lodes' },
  { label: 'Incident reports', path: '/criticalunusualincident' },
  { label: 'Assessments', path: '/immidiateassesment' },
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
      { label: 'Logins', path: '/managementcenter/edit' },
    ],
  },
  {
    label: 'Children',
    icon: mdiAccountChildOutline,
    links: [
      { label: 'Current children', path: '/currentchildren/children' },
      ...childTabs.slice(1).map(({ title, path }) => ({ label: title, path })),
      { label: 'Previous children', path: '/previouschildren/index' },
      { label: 'Placement search', path: '/secure/placementSearch' },
    ],
  },
  {
    label: 'Forms',
    icon: mdiPlaylistEdit,
    links: [{ label: 'All forms', path: '/form/formindex' }, ...(family ? newForms : filedForms)],
  },
  { label: 'Placement agreements', path: '/placementagreement', icon: mdiFileSign },
  payments,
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

/** It is marked on the screens of its `topics` too. */
type Tab = MenuLink & { topics?: HelpTopic[] };

const familyTabs: Tab[] = [
  { label: 'Home', path: '/myprofile', icon: mdiHomeOutline },
  {
    label: 'Children',
    path: '/currentchildren/children',
    icon: mdiAccountChildOutline,
    topics: ['current-children', 'previous-children'],
  },
  {
    label: 'Forms',
    path: '/form/formindex',
    icon: mdiPlaylistEdit,
    topics: ['lodes', 'critical-incident', 'immediate-assessment', 'power-of-you'],
  },
  { ...payments, topics: ['mileage'] },
];

export const bottomBar = (family: boolean): Tab[] =>
  family ? familyTabs : [workQueue, myHomes, setProvider];
