import type { Fields } from '@hearth/contracts';

/** A link works for so many days after the last mail. */
export const REFERENCE_DAYS = 14;

export const refereeFields = {
  name: { kind: 'text', label: 'Their name', required: true, max: 100 },
  email: {
    kind: 'email',
    label: 'Their email address',
    required: true,
    hint: 'We email them a few questions. Only the agency reads the answers.',
  },
} as const satisfies Fields;

const told = { kind: 'text', multiline: true, max: 4000 } as const;

/** What every reference is asked. */
export const questionnaire = {
  relation: { kind: 'text', label: 'How do you know them, and for how long?', required: true },
  related: {
    kind: 'choice',
    label: 'Are you related to them?',
    required: true,
    radios: true,
    options: ['Yes', 'No'],
  },
  withChildren: { ...told, label: 'What are they like with children?', required: true },
  underStress: { ...told, label: 'How do they handle stress or anger?', required: true },
  worried: {
    kind: 'choice',
    label: 'Do you know of anything that could make a child unsafe in their home?',
    required: true,
    radios: true,
    options: ['Yes', 'No'],
  },
  worries: {
    ...told,
    label: 'What worries you?',
    required: true,
    when: { field: 'worried', is: 'Yes' },
  },
  trusts: {
    kind: 'choice',
    label: 'Would you trust them to care for a child of your own?',
    required: true,
    radios: true,
    options: ['Yes', 'No', 'I am not sure'],
  },
  more: { ...told, label: 'Is there anything else that we should know?' },
  phone: { kind: 'phone', label: 'Your phone number, in case we have a question' },
  name: { kind: 'text', label: 'Type your name to sign', required: true, autoComplete: 'name' },
} as const satisfies Fields;

export const decliningFields = {
  why: { ...told, label: 'Would you like to tell the agency why?' },
} as const satisfies Fields;
