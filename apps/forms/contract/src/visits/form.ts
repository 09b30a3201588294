import {
  asPhrased,
  isNameOf,
  must,
  phrased,
  type FieldError,
  type Fields,
  type ValuesOf,
} from '@hearth/contracts';
import { defineForm, narrative, needs, wasInHome } from '../filing/form';

export const VISIT = 'Visit';
export const AT_HOME = 'In the home';
export const CONCERN = 'Concern';

export const noteContacts = ['Phone call', 'Text or email', 'Meeting', 'Other contact'] as const;

const check = (label: string) =>
  ({
    kind: 'choice',
    label,
    options: ['In order', CONCERN, 'Not checked'],
    radios: true,
    required: true,
    when: { field: 'place', is: AT_HOME },
  }) as const;

export const safetyChecks = {
  alarms: check('Smoke and carbon monoxide alarms work'),
  medicines: check('Medicines and cleaners are locked away'),
  weapons: check('Any weapons are locked away'),
  beds: check('Each child has a safe place to sleep'),
  hazards: check('Rooms, exits and yard are free of hazards'),
  supplies: check('There is enough food and clothing'),
  household: check('Everyone who lives here is on record'),
} as const satisfies Fields;
export const safetyCheckNames = Object.keys(safetyChecks) as (keyof typeof safetyChecks)[];

const children = (label: string) => ({ kind: 'ids', label, ofChildren: true }) as const;

/** Each child of the home is in one of these. */
export const sightings = {
  seenAlone: children('Seen alone'),
  seenWithOthers: children('Seen with others'),
  notSeen: children('Not seen'),
} as const satisfies Fields;
export type Sighting = keyof typeof sightings;
export const sightingNames = Object.keys(sightings) as Sighting[];

const date = {
  kind: 'date',
  label: 'Date',
  required: true,
  past: true,
  earliest: '1990-01-01',
} as const;

export const followUpFields = {
  task: { kind: 'text', label: 'What is to be done', required: true, max: 400 },
  ownerId: { kind: 'row', label: 'Who does it', section: 'staff', required: true },
  dueDate: { kind: 'date', label: 'Due', required: true, daysAhead: 731 },
} as const satisfies Fields;
export type FollowUpValues = ValuesOf<typeof followUpFields>;

const followUps = {
  kind: 'rows',
  label: 'Follow-ups',
  noun: 'follow-up',
  max: 20,
  fields: followUpFields,
} as const;

const dueTooSoon = (values: object) => {
  const written = values as { date: string; followUps: FollowUpValues[] };
  return written.followUps.flatMap(({ dueDate }, index) =>
    needs(
      dueDate < written.date,
      `followUps.${index}.dueDate`,
      'This cannot be before the date above',
    ),
  );
};

export const visitForm = defineForm({
  kind: 'visits',
  version: 1,
  dateField: 'date',
  fields: {
    date,
    minutes: { kind: 'number', label: 'Length in minutes', required: true, min: 1, max: 1440 },
    place: {
      kind: 'choice',
      label: 'Place',
      options: [AT_HOME, 'At school or day care', 'At the office', 'Somewhere else'],
      radios: true,
      required: true,
    },
    notice: {
      kind: 'choice',
      label: 'Announced or not',
      options: ['Announced', 'Unannounced'],
      radios: true,
      required: true,
    },
    memberIds: { kind: 'ids', label: 'Adults of the home who were there' },
    others: { kind: 'text', label: 'Anyone else who was there', max: 400 },
    ...sightings,
    ...safetyChecks,
    concerns: narrative('Safety concerns, and what was done'),
    narrative: must(narrative('What you saw and talked about')),
    followUps,
    signature: { kind: 'text', label: "Worker's signature", signs: true, required: true },
    caregiverSignature: {
      kind: 'text',
      label: "Caregiver's signature",
      signs: true,
      hint: 'It confirms only that the visit took place.',
    },
  },
  parts: [
    { names: ['date', 'minutes', 'place', 'notice'] },
    { title: 'Who was there', names: ['memberIds', 'others'] },
    { title: 'Safety', names: [...safetyCheckNames, 'concerns'] },
    { title: 'The visit', names: ['narrative', 'followUps'] },
    { title: 'Signatures', names: ['signature', 'caregiverSignature'] },
  ],
  check: (values) => [
    ...needs(
      safetyCheckNames.some((name) => values[name] === CONCERN) && !values['concerns'],
      'concerns',
    ),
    ...dueTooSoon(values),
  ],
});
export type VisitValues = ValuesOf<typeof visitForm.fields>;

export const noteForm = defineForm({
  kind: 'case-notes',
  version: 1,
  dateField: 'date',
  fields: {
    contact: {
      kind: 'choice',
      label: 'Kind of contact',
      options: noteContacts,
      radios: true,
      required: true,
    },
    date,
    about: { ...children('About which children?'), hint: 'With none, it is about the home.' },
    others: { kind: 'text', label: 'With whom', max: 400 },
    narrative: must(narrative('Note')),
    followUps,
  },
  parts: [{ names: ['contact', 'date', 'about', 'others', 'narrative', 'followUps'] }],
  check: dueTooSoon,
});
export type NoteValues = ValuesOf<typeof noteForm.fields>;

interface Placed {
  id: string;
  name: string;
  stays: { beginDate: string; endDate: string | null }[];
}

export const childrenOn = <Child extends Placed>(all: Child[], day: string) =>
  all.filter((child) => wasInHome(child, day));

/** A visit says of each child who was there on its day, and of no other, how they were seen. */
export function sightingErrors(
  all: Placed[],
  visit: Pick<VisitValues, 'date' | Sighting>,
): FieldError[] {
  const there = childrenOn(all, visit.date);
  const named = sightingNames.flatMap((name) => visit[name]);
  const unsaid = there.find(({ id }) => named.filter((one) => one === id).length !== 1);
  const words = unsaid
    ? phrased('Say whether you saw {{name}}', { name: unsaid.name })
    : named.length > there.length && 'Choose only children who were in this home on that day';
  return words ? [{ field: 'seenAlone', ...asPhrased(words) }] : [];
}

/** Whoever sends a visit signs it, and an adult of the home may. */
export const signatureErrors = (
  { signature, caregiverSignature }: VisitValues,
  name: string,
  adults: { name: string }[],
) => [
  ...needs(Boolean(signature) && !isNameOf(signature, name), 'signature', 'Type your own name'),
  ...needs(
    Boolean(caregiverSignature) &&
      !adults.some((one) => isNameOf(caregiverSignature ?? '', one.name)),
    'caregiverSignature',
    'This takes the name of an adult of this home',
  ),
];
