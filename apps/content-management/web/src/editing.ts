import { Announcements, Forms, Newsletters, Recognition, Updates, Courses } from './editor/screens';
import type { contentRoutes } from '@hearth/content-management-contract';
import type { Screens } from '@hearth/web';
import {
  Calendar,
  CarouselDocuments,
  ContactForm,
  Contacts,
  Documents,
  EventView,
  HelpSections,
  Links,
  Pages,
  Slides,
} from './editor/screens';

export default {
  editContacts: Contacts,
  editContact: ContactForm,
  editEvents: Calendar,
  eventGrid: EventView,
  editEvent: Calendar,
  editAnnouncements: Announcements,
  editLinks: Links,
  editSlides: Slides,
  editCarouselDocuments: CarouselDocuments,
  editNewsletters: Newsletters,
  editDocuments: Documents,
  editCourses: Courses,
  editRecognition: Recognition,
  editUpdates: Updates,
  editPages: Pages,
  editHelp: HelpSections,
  editForms: Forms,
} satisfies Screens<typeof contentRoutes.bundles.editing>;
