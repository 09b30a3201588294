import { placeOf, type Menus } from '@hearth/contracts';
import { mdiBookOpenPageVariantOutline, mdiBullhornOutline, mdiHelpCircleOutline } from '@mdi/js';
import { contentPaths } from './paths';

export const resourceMenu = {
  label: 'Resources',
  icon: mdiBookOpenPageVariantOutline,
  links: [
    { label: 'Front page', path: contentPaths.frontPage },
    { label: 'Search', path: contentPaths.search },
    { label: 'Announcements', path: contentPaths.announcements },
    { label: 'Events', path: contentPaths.events },
    { label: 'Parent handbook', path: contentPaths.handbook },
    { label: 'Payment schedule', path: contentPaths.paymentSchedule },
    { label: 'Foster home regulations', path: contentPaths.regulations },
    { label: 'Newsletters', path: contentPaths.newsletters },
    { label: 'Information updates', path: contentPaths.updates },
    { label: 'Caregiver recognition', path: contentPaths.recognition },
    { label: 'Adoption contacts', path: contentPaths.adoptionContacts },
  ],
};

const help = { label: 'Help', path: contentPaths.help };

export const contentMenus: Menus = {
  staff: {
    100: {
      label: 'Edit content',
      icon: mdiBullhornOutline,
      links: [
        { label: 'Announcements', path: contentPaths.editAnnouncements },
        { label: 'Calendar of events', path: contentPaths.editEvents },
        { label: 'Carousel', path: contentPaths.editSlides },
        { label: 'Carousel documents', path: contentPaths.editCarouselDocuments },
        { label: 'Content links', path: contentPaths.editLinks },
        { label: 'Newsletters', path: contentPaths.editNewsletters },
        { label: 'Information updates', path: contentPaths.editUpdates },
        { label: 'Caregiver recognition', path: contentPaths.editRecognition },
        { label: 'Adoption contacts', path: contentPaths.editContacts },
        { label: 'Parent documents', path: contentPaths.editDocuments },
        { label: 'Downloadable forms', path: contentPaths.editForms },
        { label: 'Courses', path: contentPaths.editCourses },
        { label: 'Text pages', path: contentPaths.editPages },
        { label: 'Help sections', path: contentPaths.editHelp },
      ],
    },
  },
  common: {
    10: {
      ...resourceMenu,
      label: 'News and resources',
      links: [
        ...resourceMenu.links,
        { label: 'Online training', path: contentPaths.courses },
        help,
      ],
    },
  },
  more: {
    60: {
      ...placeOf(resourceMenu, contentPaths.resources, [
        contentPaths.item,
        contentPaths.event,
        contentPaths.announcement,
      ]),
      hint: 'News, events, handbook',
    },
    80: { ...help, icon: mdiHelpCircleOutline },
  },
};
