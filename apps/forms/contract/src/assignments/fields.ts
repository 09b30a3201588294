import type { Fields } from '@hearth/contracts';

export const repeats = {
  once: 'Once',
  placement: 'On each new placement',
  monthly: 'Every month',
  yearly: 'Every year',
} as const;
export type Repeat = keyof typeof repeats;

/** A yearly form is asked for, and counts, from so long before it is due. */
export const YEARLY_LEAD_DAYS = 60;

export const assignmentFields = {
  repeat: {
    kind: 'choice',
    label: 'How often',
    required: true,
    radios: true,
    options: ['once', 'placement', 'monthly', 'yearly'],
    labels: repeats,
  },
  dueDate: {
    kind: 'date',
    label: 'Due date',
    hint: 'If it repeats, the first one.',
    required: true,
    daysAhead: 400,
    when: { field: 'repeat', is: ['once', 'monthly', 'yearly'] },
  },
  days: {
    kind: 'number',
    label: 'Due how many days after the placement begins?',
    required: true,
    min: 0,
    max: 365,
    when: { field: 'repeat', is: 'placement' },
  },
} as const satisfies Fields;
