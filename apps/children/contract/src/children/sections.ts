import {
  beginDate,
  defineSection,
  endDate,
  gender,
  ourState,
  ownerNumbers,
  type Field,
  type Fields,
} from '@hearth/contracts';
import { careFields } from '../care/fields';
import { childPaths } from '../paths';

const ofChild = { service: 'children', owner: 'child' } as const;
const notes = (label: string) =>
  ({ kind: 'text', label, multiline: true, max: 2000 }) as const satisfies Field;

/** The child. Every other section's rows belong to one of these. */
export const children = defineSection({
  ...ofChild,
  name: 'children',
  title: 'Details',
  noun: 'child',
  path: childPaths.details,
  fields: {
    number: ownerNumbers.child,
    name: { kind: 'text', label: 'Name', required: true, aliases: ['ClientName'] },
    nickname: {
      kind: 'text',
      label: 'Goes by',
      max: 100,
      aliases: ['Nickname', 'Preferred name'],
      hint: 'Any nicknames, or a preferred name.',
    },
    birthDate: {
      kind: 'date',
      label: 'Date of birth',
      required: true,
      past: true,
      aliases: ['DOB'],
    },
    gender,
    race: { kind: 'text', label: 'Race', suggestions: 'races' },
    state: ourState,
    county: { kind: 'text', label: 'Home county', countyIn: 'state', aliases: ['CountyName'] },
    levelOfCare: {
      kind: 'lookup',
      label: 'Level of care',
      list: 'levelsOfCare',
      aliases: ['LevelOfService'],
    },
    caseManager: { kind: 'text', label: 'Case manager' },
    officePhone: { kind: 'phone', label: 'Office phone' },
    officeAddress: { kind: 'text', label: 'Office address', max: 400 },
    insurer: { kind: 'text', label: 'Insurer (MCO)', aliases: ['MCO_Provider'] },
    ...careFields,
    caseNumber: {
      kind: 'text',
      label: 'Family case number',
      max: 40,
      hint: 'Children who share it are siblings.',
    },
    seeksAdoption: { kind: 'boolean', label: 'Waiting for adoption' },
    endDate: { kind: 'date', label: 'Left care on', notBefore: 'birthDate' },
  },
  key: ['number'],
  who: ['name', 'birthDate'],
  heading: [],
  sort: { by: 'name', order: 'asc' },
});

export const childConditions = defineSection({
  ...ofChild,
  name: 'child-conditions',
  title: 'Conditions',
  noun: 'condition',
  path: childPaths.conditions,
  fields: {
    condition: { kind: 'text', label: 'Condition', required: true, suggestions: 'conditions' },
    beginDate,
    notificationDate: { kind: 'date', label: 'Notification date' },
    lastOccurrence: {
      kind: 'date',
      label: 'Last occurrence',
      past: true,
      aliases: ['Date_of_Last_Occurrence'],
    },
    endDate,
    explanation: {
      ...notes('Frequency, risk and explanation'),
      aliases: ['Frequency_Risk_Explanation'],
    },
  },
  key: ['condition', 'beginDate'],
  heading: ['condition'],
  sort: { by: 'condition', order: 'asc' },
});

export const strengths = defineSection({
  ...ofChild,
  name: 'strengths',
  title: 'Strengths',
  noun: 'strength',
  path: childPaths.strengths,
  fields: {
    strength: { kind: 'text', label: 'Strength', required: true },
    source: { kind: 'text', label: 'Information source' },
    explanation: notes('Explanation'),
  },
  key: ['strength'],
  heading: ['strength'],
  sort: { by: 'strength', order: 'asc' },
});

export const caseTeam = defineSection({
  ...ofChild,
  name: 'case-team',
  title: 'Case team',
  noun: 'team member',
  path: childPaths.caseTeam,
  fields: {
    name: { kind: 'text', label: 'Name', required: true },
    role: {
      kind: 'text',
      label: 'Role',
      required: true,
      aliases: ['Person_Type'],
      suggestions: [
        'Case manager',
        'Supervisor',
        'Guardian ad litem',
        'Attorney',
        'CASA volunteer',
        'Therapist',
      ],
    },
    phone: { kind: 'phone', label: 'Work phone' },
    email: {
      kind: 'email',
      label: 'Email address',
      aliases: ['EmailSend'],
      hint: "A family's message goes here as typed.",
    },
    beginDate,
    endDate,
  },
  key: ['name', 'role', 'beginDate'],
  heading: ['name'],
  sort: { by: 'role', order: 'asc' },
});

export const courtDates = defineSection({
  ...ofChild,
  name: 'court-dates',
  title: 'Court dates',
  noun: 'court date',
  path: childPaths.courtDates,
  fields: {
    date: { kind: 'date', label: 'Date', required: true },
    time: { kind: 'time', label: 'Time' },
    location: { kind: 'text', label: 'Location' },
    hearing: {
      kind: 'text',
      label: 'Kind of hearing',
      suggestions: [
        'Temporary custody hearing',
        'Adjudication hearing',
        'Disposition hearing',
        'Review hearing',
        'Permanency hearing',
        'Adoption hearing',
      ],
    },
    endDate: { kind: 'date', label: 'Canceled on' },
  },
  key: ['date', 'time'],
  heading: ['date'],
  sort: { by: 'date', order: 'desc' },
});

export const daycare = defineSection({
  ...ofChild,
  name: 'daycare',
  title: 'Daycare',
  noun: 'daycare',
  path: childPaths.daycare,
  fields: {
    name: { kind: 'text', label: 'Name', required: true },
    beginDate,
    endDate,
    dateRanges: { kind: 'text', label: 'Other date ranges', aliases: ['Date_Ranges'] },
    frequency: { kind: 'text', label: 'Frequency' },
    rate: { kind: 'money', label: 'Rate' },
    notes: { ...notes('Additional information'), aliases: ['Additional_Info'] },
  },
  key: ['name', 'beginDate'],
  heading: ['name'],
  sort: { by: 'beginDate', order: 'desc' },
});

export const preventativeMeasures = defineSection({
  ...ofChild,
  name: 'preventative-measures',
  title: 'Preventative measures',
  noun: 'preventative measure',
  path: childPaths.preventativeMeasures,
  fields: {
    measure: { kind: 'text', label: 'Measure', required: true, aliases: ['Preventative_Measures'] },
    beginDate,
    endDate,
    notes: notes('Notes'),
  },
  key: ['measure', 'beginDate'],
  heading: ['measure'],
  sort: { by: 'beginDate', order: 'desc' },
});

const filed = {
  dateEntered: { kind: 'date', label: 'Date entered', required: true, past: true },
  description: { kind: 'text', label: 'Description', max: 1000 },
  fileId: { kind: 'file', label: 'File' },
  formerFile: {
    kind: 'text',
    label: 'File name in the old portal',
    aliases: ['Download'],
    hint: 'For an imported row, until its file is attached.',
  },
} as const satisfies Fields;

const papers = {
  ...ofChild,
  fields: filed,
  key: ['dateEntered', 'description'],
  heading: ['dateEntered'],
  sort: { by: 'dateEntered', order: 'desc' },
  notForRespite: true,
} as const;

export const flowchart = defineSection({
  ...papers,
  name: 'flowchart',
  title: 'Flowchart',
  noun: 'flowchart item',
  path: childPaths.flowchart,
});

export const placementReferrals = defineSection({
  ...papers,
  name: 'placement-referrals',
  title: 'Placement referrals',
  noun: 'placement referral',
  path: childPaths.referrals,
});

const documentType = {
  kind: 'lookup',
  label: 'Document type',
  list: 'childDocumentTypes',
  required: true,
} as const;

const STAFF_TYPES = ['Monthly Report'];

export const childDocuments = defineSection({
  ...papers,
  name: 'child-documents',
  title: 'Documents',
  noun: 'document',
  path: childPaths.documents,
  filed: (_fileName, today) => ({ type: 'Other', dateEntered: today, withheld: true }),
  fields: {
    type: documentType,
    ...filed,
    dateEntered: { ...filed.dateEntered, aliases: ['Date_of_Upload'] },
    fileId: { ...filed.fileId, sized: true },
    withheld: {
      kind: 'boolean',
      label: 'Withhold the description',
      hint: 'Then only staff, and the home that uploaded the document, read it.',
    },
  },
  key: ['type', 'dateEntered', 'description'],
  heading: ['type'],
  staffOnly: { field: 'type', values: STAFF_TYPES },
  proposal: {
    type: { ...documentType, except: STAFF_TYPES },
    fileId: { ...filed.fileId, required: true, missing: 'Choose a file' },
  },
  storedAtOnce: (description, today) => ({
    description: [...description].slice(0, 500).join(''),
    dateEntered: today,
    withheld: true,
  }),
});
