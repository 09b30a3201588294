import { choiceOf, type Field, type Section } from '@hearth/contracts';
import { formPaths } from '../paths';
import {
  AT_HOME,
  CONCERN,
  noteContacts,
  noteForm,
  safetyChecks,
  sightings,
  VISIT,
  visitForm,
} from './form';
import { visitStatuses } from './steps';

const written = visitForm.fields;
const optional = { required: false, when: undefined } as const;

const checked = { OK: 'In order', Yes: 'In order', No: CONCERN };
const checks = Object.fromEntries(
  Object.entries(safetyChecks).map(([name, field]): [string, Field] => [
    name,
    { ...field, ...optional, synonyms: checked },
  ]),
) as Record<keyof typeof safetyChecks, Field<'choice'>>;

const fields = {
  date: { ...written.date, aliases: ['Visit date', 'Contact date'] },
  contact: {
    kind: 'choice',
    label: 'Kind of contact',
    options: [VISIT, ...noteContacts],
    required: true,
    aliases: ['Type', 'Contact type'],
    synonyms: {
      'Home visit': VISIT,
      'Monthly visit': VISIT,
      'Face to face': VISIT,
      Call: 'Phone call',
      Phone: 'Phone call',
      Text: 'Text or email',
      Email: 'Text or email',
      Note: 'Other contact',
      Other: 'Other contact',
    },
  },
  worker: { kind: 'text', label: 'Written by' },
  minutes: { ...written.minutes, ...optional },
  place: {
    ...written.place,
    ...optional,
    aliases: ['Location'],
    synonyms: {
      Home: AT_HOME,
      'Foster home': AT_HOME,
      School: 'At school or day care',
      'Day care': 'At school or day care',
      Office: 'At the office',
      Community: 'Somewhere else',
      Other: 'Somewhere else',
    },
  },
  notice: {
    ...written.notice,
    ...optional,
    aliases: ['Announced'],
    synonyms: { Yes: 'Announced', Y: 'Announced', No: 'Unannounced', N: 'Unannounced' },
  },
  present: { kind: 'text', label: 'Who was there', max: 4000 },
  ...sightings,
  about: { ...noteForm.fields.about, label: 'About', aliases: ['Client ID'] },
  ...checks,
  concerns: written.concerns,
  narrative: { ...written.narrative, ...optional, aliases: ['Note', 'Notes'] },
  followUps: { kind: 'text', label: 'Follow-ups', multiline: true, max: 20_000 },
  signature: { ...written.signature, ...optional },
  caregiverSignature: written.caregiverSignature,
  status: choiceOf('Status', visitStatuses),
  approvedBy: { kind: 'text', label: 'Approved by' },
  addenda: { kind: 'text', label: 'Addenda', multiline: true, max: 30_000 },
  shared: { kind: 'boolean', label: 'Shared with the family' },
  voidReason: { kind: 'text', label: 'Struck out because', max: 400 },
} as const;

/** Visits and notes as they are stored, and as a spreadsheet has them. They have no end date. */
export const visitRecords: Section<typeof fields> = {
  service: 'forms',
  name: 'visits',
  title: 'Visits and notes',
  noun: 'visit',
  path: formPaths.visits,
  fields,
  // Two calls of one day differ in nothing else.
  key: ['date', 'contact', 'narrative'],
  heading: ['contact', 'date'],
  sort: { by: 'date', order: 'desc' },
  ofCases: true,
  ownForms: true,
};
