import { choiceOf, helpTopics, must, ourState, usTimeZone, type ValuesOf } from '@hearth/contracts';
import { formPaths } from '@hearth/forms-contract';
import { contentPaths } from '../paths';
import { EDIT_DOWNLOADS } from '../permissions';
import { courses } from '../training/course';
import {
  audience,
  defineKind,
  pictureFields,
  privateAudience,
  titleField as title,
  type ContentKind,
} from './kind';
import { documentTypes, textPages } from './topics';

const text = { kind: 'rich', label: 'Description', spanish: 'Text in Spanish' } as const;
const link = { kind: 'url', label: 'Link' } as const;
const date = { kind: 'date', label: 'Date' } as const;
const fileId = { kind: 'file', label: 'File' } as const;
const neededPicture = (missing: string) =>
  ({
    pictureId: must(pictureFields.pictureId, missing),
    pictureAlt: must(pictureFields.pictureAlt, 'Say what the picture shows'),
  }) as const;

const announcements = defineKind({
  title: 'Announcements',
  noun: 'announcement',
  path: contentPaths.editAnnouncements,
  readPath: contentPaths.announcements,
  fields: {
    title: must(title, 'Please fill in announcement title'),
    category: must(
      { kind: 'lookup', label: 'Type', list: 'announcementTypes' },
      'Please select announcement type',
    ),
    text,
    link,
    fileId,
    ...neededPicture('Please select picture'),
    featured: { kind: 'boolean', label: 'Show it in the carousel too' },
    ...audience,
    beginDate: must(audience.beginDate, 'Please fill in begin date'),
    endDate: must(audience.endDate, 'Please fill in end date'),
  },
  columns: ['category', 'beginDate', 'endDate'],
  order: 'newest',
});

const timed = { field: 'allDay', is: false } as const;

const events = defineKind({
  title: 'Calendar of events',
  noun: 'event',
  path: contentPaths.editEvents,
  editPath: contentPaths.editEvent,
  readPath: contentPaths.events,
  fields: {
    title,
    location: { kind: 'text', label: 'Location' },
    date: must(date),
    lastDate: {
      ...date,
      label: 'Last day',
      hint: 'For an event of several days.',
      notBefore: 'date',
    },
    allDay: { kind: 'boolean', label: 'All day' },
    beginTime: { kind: 'time', label: 'Begin time', when: timed },
    endTime: { kind: 'time', label: 'End time', when: timed },
    timeZone: {
      ...usTimeZone,
      hint: "Leave this empty to use the agency's.",
      when: timed,
    },
    inPerson: { kind: 'boolean', label: 'In person' },
    virtual: { kind: 'boolean', label: 'Virtual' },
    text,
    link,
    featured: { kind: 'boolean', label: 'Priority event: list it first on the home page' },
    ...audience,
  },
  columns: ['date', 'location'],
  order: 'soonest',
  check: ({ allDay, ...event }) =>
    (['beginTime', 'endTime'] as const)
      .filter((field) => !allDay && !event[field])
      .map((field) => ({ field, message: 'Enter a time, or tick All day' })),
});

const slides = defineKind({
  title: 'Carousel',
  noun: 'slide',
  path: contentPaths.editSlides,
  readPath: contentPaths.frontPage,
  fields: {
    title,
    ...neededPicture('Please select picture'),
    link: { ...link, label: 'Button link' },
    ...audience,
  },
  initial: { isPublic: true },
  columns: ['beginDate', 'endDate'],
  order: 'chosen by state',
  alsoLists: 'announcements',
});

const carouselDocuments = defineKind({
  title: 'Carousel documents',
  noun: 'carousel document',
  path: contentPaths.editCarouselDocuments,
  readPath: contentPaths.frontPage,
  fields: {
    title: { ...title, label: 'Document name' },
    fileId: must(fileId, 'Select file'),
    ...audience,
  },
  initial: { isPublic: true },
  columns: [],
  order: 'title',
});

const links = defineKind({
  title: 'Content links',
  noun: 'link',
  path: contentPaths.editLinks,
  readPath: contentPaths.frontPage,
  fields: {
    title,
    link: must(link),
    category: { kind: 'lookup', label: 'Category', list: 'linkCategories' },
    text,
    ...neededPicture('Select file'),
    ...audience,
    visitorsOnly: {
      kind: 'boolean',
      label: 'Hide it from people who are logged in',
      when: { field: 'isPublic', is: true },
    },
  },
  columns: ['category', 'link'],
  order: 'chosen',
});

const newsletters = defineKind({
  title: 'Newsletters',
  noun: 'newsletter',
  path: contentPaths.editNewsletters,
  readPath: contentPaths.newsletters,
  fields: {
    title: { ...title, label: 'Edition' },
    category: must({ kind: 'lookup', label: 'Type', list: 'newsletterTypes' }),
    date: must(date),
    text,
    fileId,
    link,
    ...audience,
  },
  columns: ['category', 'date'],
  order: 'newest',
  check: (edition) =>
    (edition.fileId ?? edition.link)
      ? []
      : [{ field: 'fileId', message: 'Choose a file, or enter a link' }],
});

const UNTITLED = 'Please fill in document title and document type';

const documents = defineKind({
  title: 'Parent documents',
  noun: 'document',
  path: contentPaths.editDocuments,
  readPath: contentPaths.handbook,
  fields: {
    title: must(title, UNTITLED),
    category: must(choiceOf('Type', documentTypes), UNTITLED),
    fileId: must({ ...fileId, only: 'pdf' }, 'Please upload PDF document'),
    text,
    link,
    ...privateAudience,
  },
  columns: ['category'],
  order: 'chosen',
});

const forms = defineKind({
  title: 'Downloadable forms',
  noun: 'form',
  path: contentPaths.editForms,
  readPath: formPaths.index,
  permission: EDIT_DOWNLOADS,
  fields: {
    title,
    category: must({ kind: 'lookup', label: 'Type', list: 'formCategories' }),
    date,
    fileId: must(fileId, 'Select file'),
    text,
    ...audience,
  },
  columns: ['category', 'date'],
  order: 'chosen, then title',
});

const months = [
  ...['January', 'February', 'March', 'April', 'May', 'June', 'July', 'August'],
  ...['September', 'October', 'November', 'December'],
];

const recognition = defineKind({
  title: 'Caregiver recognition',
  noun: 'recognition',
  path: contentPaths.editRecognition,
  readPath: contentPaths.recognition,
  fields: {
    title: { ...title, label: 'Article title' },
    category: must({ ...ourState, label: 'Program state' }, 'Select state'),
    month: { kind: 'choice', label: 'Month', options: months },
    year: { kind: 'number', label: 'Year', min: 1990, max: 2039 },
    date: { ...date, label: 'Award date' },
    ...neededPicture('Attach file'),
    caption: { kind: 'text', label: 'Picture title', spanish: 'Caption in Spanish' },
    text,
    ...audience,
  },
  columns: ['category', 'month', 'year'],
  order: 'newest',
});

const updates = defineKind({
  title: 'Information updates',
  noun: 'update',
  path: contentPaths.editUpdates,
  readPath: contentPaths.updates,
  fields: {
    title,
    date: must({ ...date, label: 'Update date' }),
    text: must({ ...text, label: 'Information brief' }),
    ...audience,
  },
  columns: ['date'],
  order: 'newest',
});

const contacts = defineKind({
  title: 'Adoption contacts',
  noun: 'contact',
  path: contentPaths.editContacts,
  editPath: contentPaths.editContact,
  readPath: contentPaths.adoptionContacts,
  fields: {
    title: { ...title, label: 'Name', spanish: undefined },
    jobTitle: { kind: 'text', label: 'Job title', spanish: 'Job title in Spanish' },
    phone: { kind: 'phone', label: 'Phone' },
    email: { kind: 'email', label: 'Email address' },
    ...audience,
  },
  columns: ['jobTitle', 'phone', 'email'],
  order: 'chosen',
});

const pages = defineKind({
  title: 'Text pages',
  noun: 'text',
  path: contentPaths.editPages,
  readPath: contentPaths.frontPage,
  fields: {
    title,
    category: {
      ...must(choiceOf('Page', textPages)),
      hint: 'A page shows all its texts, one under another.',
    },
    text: must({ ...text, label: 'Text' }),
    ...pictureFields,
    ...audience,
  },
  initial: { isPublic: true },
  columns: ['category'],
  order: 'chosen',
});

const help = defineKind({
  title: 'Help sections',
  noun: 'help section',
  path: contentPaths.editHelp,
  readPath: contentPaths.help,
  fields: {
    title,
    category: { ...choiceOf('Topic', helpTopics), hint: 'The screens of this topic link here.' },
    text: must({ ...text, label: 'Text' }),
    ...pictureFields,
    ...audience,
  },
  columns: ['category'],
  order: 'chosen',
});

const declared = {
  announcements,
  events,
  slides,
  'carousel-documents': carouselDocuments,
  links,
  newsletters,
  documents,
  forms,
  recognition,
  updates,
  contacts,
  pages,
  help,
  courses,
};

export type KindName = keyof typeof declared;
export const contentKinds = declared as unknown as Record<KindName, ContentKind>;
export const kindNames = Object.keys(declared) as KindName[];

type OfAnyKind = { [Name in KindName]: ValuesOf<(typeof declared)[Name]['fields']> }[KindName];
type NamesIn<Union> = Union extends unknown ? keyof Union : never;
type ValueIn<Union, Name> = Union extends unknown ? Union[Name & keyof Union] : never;

/** The values of an item of any kind. A field that its kind lacks is absent. */
export type ContentValues = { title: string; fileName?: string | null } & {
  [Name in NamesIn<OfAnyKind>]?: ValueIn<OfAnyKind, Name> | null;
};
