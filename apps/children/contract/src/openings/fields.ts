import type { Fields } from '@hearth/contracts';

export const OPEN_HOURS = 12;

export const openingFields = {
  reason: {
    kind: 'text',
    label: 'Why do you need this record?',
    required: true,
    multiline: true,
    max: 500,
    missing: 'Give a reason',
    hint: 'Your supervisor reads this, and the audit trail keeps it.',
  },
} as const satisfies Fields;
