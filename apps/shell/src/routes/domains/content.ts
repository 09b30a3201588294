import type { Route } from '../route';
import { remoteScreens } from '../screens';

const screensOf =
  (bundle: string, usual: Route['access'], help?: Route['help']) =>
  (name: string, access = usual): Route => ({
    screen: remoteScreens('content-management', bundle)(name),
    access,
    help,
  });

const toRead = screensOf('reading', 'signed-in');
const toLearn = screensOf('learning', 'signed-in', 'online-training');
const toEdit = screensOf('editing', 'content:edit');

export const contentRoutes = {
  '/index': toRead('FrontPage', 'public'),
  '/whoweare': { ...toRead('WhoWeAre', 'public'), despitePending: true },
  '/whatwedo': toRead('WhatWeDo', 'public'),
  '/whereweserve': toRead('WhereWeServe', 'public'),
  '/newsroom': toRead('Newsroom', 'public'),
  '/resources/search': toRead('Search', 'public'),
  '/resources/item': toRead('AnyItem', 'public'),
  '/secure/detailview-event': toRead('EventDetail', 'public'),
  '/contentmanage/detailview-announcement': toRead('AnnouncementDetail', 'public'),
  '/secure/eventscalender': toRead('Events'),
  '/contentmanage/announcementlist': toRead('Announcements'),
  '/parentdocument/fosterhomeregulation': toRead('Regulations'),
  '/parentdocument/parenthandbook': toRead('Handbook'),
  '/parentdocument/paymentschedule': toRead('PaymentSchedule'),
  '/resources/newsletters': toRead('Newsletters', 'public'),
  '/resources/recognition': toRead('Recognition', 'public'),
  '/resources/updates': toRead('Updates', 'public'),
  '/resources/adoption': toRead('AdoptionContacts', 'public'),
  '/resources/forms': toRead('Forms', 'public'),
  '/resources/help': toRead('Help', 'public'),
  '/secure/HomeHelp': toRead('Help'),

  '/onlinetraining': toLearn('Courses'),
  '/onlinetraining/one': toLearn('CourseStep'),
  '/onlinetraining/two': toLearn('CourseStep'),
  '/onlinetraining/three': toLearn('CourseStep'),
  '/onlinetraining/four': toLearn('CourseStep'),
  '/onlinetraining/five': toLearn('CourseStep'),
  '/onlinetraining/:step': toLearn('CourseStep'),
  '/onlinetraining/result': toLearn('Result', 'courses:take'),

  '/contentmanage/adoptioncontact': toEdit('Contacts'),
  '/contentmanage/adoptioncontact/add': toEdit('ContactForm'),
  '/contentmanage/calenderofevents': toEdit('Calendar'),
  '/edit/eventgrid': toEdit('EventView'),
  '/secure/detailview-event-edit': toEdit('Calendar'),
  '/contentmanage/manageannouncements': toEdit('Announcements'),
  '/contentmanage/managecontentlinks': toEdit('Links'),
  '/contentmanage/managecorousel': toEdit('Slides'),
  '/contentmanage/caraouseldoc': toEdit('CarouselDocuments'),
  '/contentmanage/managenewsletter': toEdit('Newsletters'),
  '/contentmanage/manageparentdocuments': toEdit('Documents'),
  '/contentmanage/managetranining': toEdit('Courses'),
  '/contentmanage/sfmcaregiverrecognition': toEdit('Recognition'),
  '/contentmanage/informationupdate': toEdit('Updates'),
  '/contentmanage/pages': toEdit('Pages'),
  '/contentmanage/help': toEdit('HelpSections'),
  '/forms/downlodableformmanage': toEdit('Forms', 'content:forms'),
} satisfies Record<string, Route>;
