import { defineRoutes } from '@hearth/contracts';
import { contentPaths } from './paths';
import { EDIT_CONTENT, EDIT_DOWNLOADS, TAKE_COURSES } from './permissions';

const forAll = { access: 'public' } as const;
const signedIn = { access: 'signed-in' } as const;
const toLearn = { access: 'signed-in', help: 'online-training' } as const;
const toEdit = { access: EDIT_CONTENT };

export const contentRoutes = defineRoutes('content-management', contentPaths, {
  reading: {
    frontPage: { ...forAll, landing: true },
    whoWeAre: { ...forAll, despitePending: true },
    whatWeDo: forAll,
    whereWeServe: forAll,
    newsroom: forAll,
    search: forAll,
    item: forAll,
    event: forAll,
    announcement: forAll,
    newsletters: forAll,
    recognition: forAll,
    updates: forAll,
    adoptionContacts: forAll,
    forms: forAll,
    publicHelp: forAll,
    events: signedIn,
    announcements: signedIn,
    regulations: signedIn,
    handbook: signedIn,
    paymentSchedule: signedIn,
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
