import type { Fields } from '@hearth/contracts';

export const respiteRequestFields = {
  childIds: { kind: 'ids', label: 'For whom?', required: true },
  beginDate: { kind: 'date', label: 'Drop-off day', required: true, daysAhead: 365 },
  beginTime: { kind: 'time', label: 'Drop-off time', required: true },
  endDate: {
    kind: 'date',
    label: 'Pickup day',
    required: true,
    notBefore: 'beginDate',
    daysAhead: 400,
  },
  endTime: { kind: 'time', label: 'Pickup time', required: true },
  note: {
    kind: 'text',
    label: 'Anything your worker should know',
    multiline: true,
    max: 1000,
    hint: 'Other families do not read this.',
  },
} as const satisfies Fields;

export const refusalFields = {
  reason: {
    kind: 'text',
    label: 'Why can it not be arranged?',
    required: true,
    multiline: true,
    max: 1000,
    missing: 'Give a reason',
    hint: 'The family reads this.',
  },
} as const satisfies Fields;
