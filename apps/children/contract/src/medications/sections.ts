import {
  beginDate,
  defineSection,
  endDate,
  must,
  type Field,
  type Fields,
  type Section,
} from '@hearth/contracts';
import { childPaths } from '../paths';

const ofChild = { service: 'children', owner: 'child', path: childPaths.medications } as const;

/** In the order of `getUTCDay`. */
export const weekdays = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const;

const medication = { kind: 'text', label: 'Medication', required: true } as const satisfies Field;
const strength = {
  kind: 'text',
  label: 'Strength on the label',
  hint: 'Like 0.5 mg, or 250 mg/5 mL.',
} as const satisfies Field;
const dosage = {
  kind: 'text',
  label: 'Dosage',
  hint: 'How much each time, like 1 tablet or 5 mL.',
} as const satisfies Field;

const [scheduled, asNeeded] = [false, true].map((is) => ({ field: 'asNeeded', is }));

/** When a medication is given. */
export const timingFields = {
  asNeeded: { kind: 'boolean', label: 'Only as needed', aliases: ['As needed', 'PRN'] },
  times: { kind: 'times', label: 'Times', when: scheduled },
  days: {
    kind: 'choice',
    label: 'Only on',
    hint: 'Leave this empty for every day.',
    options: ['Weekdays', 'Weekends', ...weekdays],
    synonyms: { 'Mon-Fri': 'Weekdays', 'Sat-Sun': 'Weekends' },
    when: scheduled,
  },
  dailyLimit: {
    kind: 'number',
    label: 'Most doses in 24 hours',
    min: 1,
    max: 48,
    when: asNeeded,
  },
  leastGap: {
    kind: 'number',
    label: 'Least hours between doses',
    min: 0.25,
    max: 48,
    decimals: 2,
    when: asNeeded,
  },
} as const satisfies Fields;

const psychotropic = { field: 'psychotropic', is: true };

const onLabel = {
  medication,
  strength,
  dosage,
  route: {
    kind: 'choice',
    label: 'How it is given',
    options: [
      'By mouth',
      'Inhaled',
      'On the skin',
      'In the eye',
      'In the ear',
      'In the nose',
      'Injection',
      'Feeding tube',
      'Rectal',
      'Other',
    ],
    synonyms: { Oral: 'By mouth', PO: 'By mouth', Topical: 'On the skin', Nasal: 'In the nose' },
  },
  frequency: {
    kind: 'text',
    label: 'Frequency',
    hint: 'In the words of the label.',
    suggestions: [
      'Once a day',
      'Twice a day',
      'Three times a day',
      'Four times a day',
      'Every morning',
      'At bedtime',
      'As needed',
    ],
  },
  ...timingFields,
  beginDate: { ...beginDate, aliases: ['Start date'] },
  endDate: { ...endDate, hint: 'The first day without it.' },
  prescribedFor: { kind: 'text', label: 'Prescribed for' },
  prescribedBy: { kind: 'text', label: 'Prescribed by', aliases: ['Prescriber'] },
  source: {
    kind: 'text',
    label: 'Source of information',
    aliases: ['Source_Of_Info', 'SourceInfo'],
  },
  frequencyNotes: { kind: 'text', label: 'Frequency notes', multiline: true, max: 2000 },
  psychotropic: {
    kind: 'boolean',
    label: 'Psychotropic',
    hint: 'For mood, behavior, attention or sleep.',
  },
  controlled: {
    kind: 'boolean',
    label: 'Controlled drug',
    hint: 'The home keeps a count of it.',
  },
  unitsPerDose: {
    kind: 'number',
    label: 'Pills or mL in one dose',
    min: 0.01,
    max: 1000,
    decimals: 2,
    when: { field: 'controlled', is: true },
  },
} as const satisfies Fields;

/** A family's word of a new prescription. Its doses can be recorded while it waits for staff. */
export const prescriptionFields = {
  ...onLabel,
  dosage: must(dosage),
  frequency: must(onLabel.frequency),
} as const satisfies Fields;

/** Each row is an order: one medicine at one dose, from one day to another. */
export const medications = defineSection({
  ...ofChild,
  name: 'medications',
  title: 'Medication',
  noun: 'medication',
  pressing: true,
  fields: {
    ...onLabel,
    consentBy: { kind: 'text', label: 'Consent given by', when: psychotropic },
    consentUntil: { kind: 'date', label: 'Consent lasts through', when: psychotropic },
    reviewDate: { kind: 'date', label: 'Next review', when: psychotropic },
  },
  key: ['medication', 'dosage'],
  tellApart: ['frequency', 'strength', 'times'],
  dosesOf: 'medication',
  heading: ['medication'],
  sort: { by: 'medication', order: 'asc' },
  proposal: {
    ...prescriptionFields,
    replacesId: { kind: 'row', section: 'medications', label: 'Takes the place of' },
  },
});

/** Why an entry is struck out, where no other reason is given or shown. */
export const MISTAKE = 'Recorded by mistake';

export const outcomes = ['Given', 'Refused', 'Missed', 'Given elsewhere'] as const;
export type DoseOutcome = (typeof outcomes)[number];

const moment = {
  date: { kind: 'date', label: 'Date', required: true, past: true },
  time: { kind: 'time', label: 'Time', required: true },
} as const satisfies Fields;

const entered = {
  providerId: { kind: 'home', label: 'Home' },
  voidReason: { kind: 'text', label: 'Why it is void', max: 500 },
} as const satisfies Fields;

const entries = {
  ...ofChild,
  key: ['medication', 'date', 'time'],
  heading: ['medication'],
  sort: { by: 'date', order: 'desc' },
  voidedBy: 'voidReason',
  ownForms: true,
} as const;

export const doseFields = {
  medication,
  strength,
  dosage,
  ...moment,
  outcome: {
    kind: 'choice',
    label: 'What happened',
    options: outcomes,
    required: true,
    radios: true,
    aliases: ['Status'],
  },
  reason: { kind: 'text', label: 'Reason', max: 500 },
  givenBy: { kind: 'text', label: 'Recorded by', aliases: ['Given by'] },
  dueDate: { kind: 'date', label: 'Due on' },
  dueTime: { kind: 'time', label: 'Due at' },
  quantity: { kind: 'number', label: 'Pills or mL', min: 0, max: 1000, decimals: 2 },
  ...entered,
} as const satisfies Fields;

/** A dose keeps the words that its order had, so that no later edit changes what was given. */
export const doses: Section<typeof doseFields> = {
  ...entries,
  name: 'doses',
  title: 'Doses',
  noun: 'dose',
  fields: doseFields,
  tellApart: ['strength', 'dosage', 'outcome', 'givenBy', 'dueTime'],
};

export const countFields = {
  medication,
  strength,
  ...moment,
  kind: {
    kind: 'choice',
    label: 'What happened',
    options: ['Counted', 'Received', 'Taken out'],
    labels: {
      Counted: 'I counted what is left',
      Received: 'More came, such as a refill',
      'Taken out': 'Some was dropped, returned or sent along',
    },
    required: true,
    radios: true,
  },
  quantity: { ...doseFields.quantity, max: 10_000, required: true },
  note: { kind: 'text', label: 'Note', max: 500 },
  countedBy: { kind: 'text', label: 'Recorded by' },
  ...entered,
} as const satisfies Fields;

export const medicationCounts: Section<typeof countFields> = {
  ...entries,
  name: 'medication-counts',
  title: 'Medication counts',
  noun: 'count',
  fields: countFields,
  tellApart: ['strength', 'kind', 'quantity'],
};
