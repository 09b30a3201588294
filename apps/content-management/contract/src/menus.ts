import { placeOf, type Menus } from '@hearth/contracts';
import { mdiBookOpenPageVariantOutline, mdiHelpCircleOutline } from '@mdi/js';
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

const resources = placeOf(resourceMenu, contentPaths.resources, [
  contentPaths.item,
  contentPaths.event,
  contentPaths.announcement,
]);
const { stepOne, stepTwo, stepThree, stepFour, stepFive, laterStep } = contentPaths;
const help = { label: 'Help', path: contentPaths.help };

export const contentMenus: Menus = {
  staff: {
    content: [
      { label: 'Announcements', path: contentPaths.editAnnouncements },
      {
        label: 'Calendar of events',
        path: contentPaths.editEvents,
        covers: [contentPaths.eventGrid, contentPaths.editEvent],
      },
      { label: 'Carousel', path: contentPaths.editSlides },
      { label: 'Carousel documents', path: contentPaths.editCarouselDocuments },
      { label: 'Content links', path: contentPaths.editLinks },
      { label: 'Newsletters', path: contentPaths.editNewsletters },
      { label: 'Information updates', path: contentPaths.editUpdates },
      { label: 'Caregiver recognition', path: contentPaths.editRecognition },
      {
        label: 'Adoption contacts',
        path: contentPaths.editContacts,
        covers: [contentPaths.editContact],
      },
      { label: 'Parent documents', path: contentPaths.editDocuments },
      { label: 'Downloadable forms', path: contentPaths.editForms },
      { label: 'Courses', path: contentPaths.editCourses },
      { label: 'Text pages', path: contentPaths.editPages },
      { label: 'Help sections', path: contentPaths.editHelp },
    ],
    news: [
      { label: 'Front page', path: contentPaths.frontPage },
      resources,
      {
        label: 'Online training',
        path: contentPaths.courses,
        covers: [stepOne, stepTwo, stepThree, stepFour, stepFive, laterStep],
      },
      { label: 'Downloadable forms', path: contentPaths.forms },
      help,
    ],
  },
  more: {
    60: { ...resources, hint: 'News, events, handbook' },
    80: { ...help, icon: mdiHelpCircleOutline },
  },
};
