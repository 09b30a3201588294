import { defineRoutes } from '@hearth/contracts';
import { contentPaths } from './paths';
import { EDIT_CONTENT, EDIT_DOWNLOADS, TAKE_COURSES } from './permissions';

const forAll = { access: 'public' } as const;
const signedIn = { access: 'signed-in' } as const;
const toRead = { ...signedIn, help: 'resources' } as const;
const toBrowse = { ...forAll, help: 'resources' } as const;
const toLearn = { access: 'signed-in', help: 'online-training' } as const;
const toEdit = { access: EDIT_CONTENT };

export const contentRoutes = defineRoutes('content-management', contentPaths, {
  reading: {
    frontPage: { ...toBrowse, landing: true },
    whoWeAre: { ...forAll, despitePending: true },
    whatWeDo: forAll,
    whereWeServe: forAll,
    newsroom: forAll,
    search: toBrowse,
    item: toBrowse,
    event: toBrowse,
    announcement: toBrowse,
    newsletters: toBrowse,
    recognition: toBrowse,
    updates: toBrowse,
    adoptionContacts: toBrowse,
    forms: { ...forAll, help: 'forms' },
    publicHelp: forAll,
    events: toRead,
    announcements: toRead,
    regulations: toRead,
    handbook: toRead,
    paymentSchedule: toRead,
    resources: toRead,
    help: signedIn,
  },
  learning: {
    courses: toLearn,
    stepOne: toLearn,
    stepTwo: toLearn,
    stepThree: toLearn,
    stepFour: toLearn,
    stepFive: toLearn,
    laterStep: toLearn,
    result: { ...toLearn, access: TAKE_COURSES },
  },
  editing: {
    editContacts: toEdit,
    editContact: toEdit,
    editEvents: toEdit,
    eventGrid: toEdit,
    editEvent: toEdit,
    editAnnouncements: toEdit,
    editLinks: toEdit,
    editSlides: toEdit,
    editCarouselDocuments: toEdit,
    editNewsletters: toEdit,
    editDocuments: toEdit,
    editCourses: toEdit,
    editRecognition: toEdit,
    editUpdates: toEdit,
    editPages: toEdit,
    editHelp: toEdit,
    editForms: { access: EDIT_DOWNLOADS },
  },
});
