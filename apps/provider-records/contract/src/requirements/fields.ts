import {
  choiceOf,
  must,
  ourState,
  type FieldError,
  type Fields,
  type ValuesOf,
} from '@hearth/contracts';
import { household } from '../homes/sections';
import { holders, means, purposes, type Holder, type Means } from './words';

const ofPerson = { field: 'belongsTo', is: 'person' } as const;
const isSent = { field: 'metBy', is: ['upload', 'form'] } as const;
const forFamily = { field: 'staffOnly', is: false } as const;
/** Hidden, such a field is empty, so its type keeps null. */
const neededIfShown = { required: true };
const age = { kind: 'number', min: 0, max: 120, when: ofPerson } as const;

export const requirementFields = {
  name: {
    kind: 'text',
    label: 'Name',
    required: true,
    suggestions: 'checkTypes',
    hint: 'Checks on record count for the item of the same name. To reword a name and keep them, use Settings, Lists.',
  },
  spanish: { kind: 'text', label: 'Name in Spanish' },
  staffOnly: { kind: 'boolean', label: 'For staff alone: the family never sees this item' },
  hint: { kind: 'text', label: 'A hint for the family', max: 300, when: forFamily },
  spanishHint: { kind: 'text', label: 'The hint in Spanish', max: 300, when: forFamily },
  belongsTo: must(choiceOf('Asked of', holders)),
  roles: {
    kind: 'choices',
    label: 'Which people',
    options: household.fields.type.options,
    hint: 'Tick none for everyone in the household.',
    when: ofPerson,
  },
  minAge: { ...age, label: 'Youngest age', hint: 'Leave this empty for no limit.' },
  maxAge: {
    ...age,
    label: 'Oldest age',
    hint: 'Leave this empty for no limit.',
    notBefore: 'minAge',
  },
  exceptPets: {
    kind: 'text',
    label: 'Pets that do not need it',
    hint: 'Single words with commas between, such as “fish, bird”.',
    max: 500,
    when: { field: 'belongsTo', is: 'pet' },
  },
  metBy: must(choiceOf('Met by', means)),
  designId: {
    kind: 'row',
    section: 'designs',
    label: 'Form',
    ...neededIfShown,
    missing: 'Choose one',
    when: { field: 'metBy', is: 'form' },
  },
  courseId: {
    kind: 'row',
    section: 'courses',
    label: 'Online course',
    hint: 'Training on record under the name of this item counts too, so this may stay empty.',
    when: { field: 'metBy', is: 'course' },
  },
  needed: {
    kind: 'number',
    label: 'How many',
    ...neededIfShown,
    min: 1,
    max: 200,
    when: { field: 'metBy', is: ['hours', 'reference'] },
  },
  months: {
    kind: 'number',
    label: 'Months that it lasts',
    hint: "Leave this empty if it never expires. A check's own expiry date comes first.",
    min: 1,
    max: 240,
  },
  personal: {
    kind: 'boolean',
    label: "Personal: one adult does not see another's",
    when: [ofPerson, isSent, forFamily],
  },
  signed: { kind: 'boolean', label: 'Each caregiver signs it', when: [isSent, forFamily] },
  anew: { kind: 'boolean', label: 'Asked afresh for each application, and not between two' },
} as const satisfies Fields;
export type RequirementValues = ValuesOf<typeof requirementFields>;

export const templateFields = {
  purpose: must(choiceOf('Purpose', purposes)),
  homeTypes: {
    kind: 'lookups',
    label: 'Provider types',
    list: 'providerTypes',
    hint: 'Tick none for all types.',
  },
  licenseMonths: {
    kind: 'number',
    label: 'Months that a license runs',
    required: true,
    min: 1,
    max: 120,
  },
  requirements: {
    kind: 'rows',
    label: 'Items',
    noun: 'item',
    fields: requirementFields,
    required: true,
    max: 100,
    movable: true,
  },
} as const satisfies Fields;
export type TemplateValues = ValuesOf<typeof templateFields>;

export const newTemplateFields = { state: must(ourState), ...templateFields } as const;

/** Only people train, and only they and their home are vouched for. */
export const meansFor = (holder: Holder): Means[] =>
  holder === 'vehicle' || holder === 'pet'
    ? ['upload', 'form', 'staff']
    : (Object.keys(means) as Means[]);

export const petWords = (typed: string | null) =>
  (typed ?? '').split(/[,;]/).flatMap((word) => word.trim() || []);

export interface FormChoice {
  about: 'child' | 'home' | 'member';
  filledBy: 'family' | 'staff' | 'both';
  retired: boolean;
}

/** Why this form could never meet this item. */
export function formFault(
  form: FormChoice,
  { belongsTo, staffOnly }: Pick<RequirementValues, 'belongsTo' | 'staffOnly'>,
) {
  if (form.retired) return 'This form is retired, so nobody could send it';
  if (form.about === 'child')
    return 'This form is about a child, so it cannot be part of a license';
  if (form.about === 'member' && belongsTo !== 'person')
    return 'This form is about a person, so ask it of each person';
  if (form.filledBy === 'family' && staffOnly)
    return 'Only families fill in this form, and they never see an item for staff alone';
  if (form.filledBy === 'staff' && !staffOnly)
    return 'Only staff fill in this form, so make the item for staff alone';
  return undefined;
}

/** What is wrong among the settings of one item. */
export function requirementFaults(item: RequirementValues): FieldError[] {
  const faults = {
    metBy:
      !meansFor(item.belongsTo).includes(item.metBy) &&
      'A vehicle or a pet takes an upload, a form or a staff check',
    signed:
      item.signed &&
      item.personal &&
      'The other caregivers cannot sign what is personal, since they do not see it',
    exceptPets:
      petWords(item.exceptPets).some((word) => !/^[\p{L}\p{N}]+$/u.test(word)) &&
      'Use single words, with commas between',
    spanishHint: item.spanishHint && !item.hint && 'Give the hint in English too',
  };
  return Object.entries(faults).flatMap(([field, message]) => (message ? { field, message } : []));
}
