import { choiceOf, type Fields } from '@hearth/contracts';

export const absenceFields = {
  firstDay: { kind: 'date', label: 'First day away', required: true, daysAhead: 366 },
  lastDay: {
    kind: 'date',
    label: 'Away until',
    required: true,
    notBefore: 'firstDay',
    daysAhead: 731,
    hint: 'The last day away.',
  },
} as const satisfies Fields;

export const sealedCaseFields = {
  of: {
    ...choiceOf('What to seal', {
      child: 'A child',
      home: 'A home, and the children who live there',
    }),
    required: true,
    radios: true,
  },
  number: { kind: 'text', label: 'Client ID or provider number', required: true, max: 60 },
} as const satisfies Fields;

export const sealReasonFields = {
  reason: {
    kind: 'text',
    label: 'Reason',
    required: true,
    max: 500,
    hint: 'Only an Admin who is named below reads it.',
  },
} as const satisfies Fields;

export const auditorFields = {
  auditedHomes: {
    kind: 'text',
    label: 'Provider numbers',
    required: true,
    multiline: true,
    max: 10_000,
    hint: 'The homes to read, with commas between or one on each line.',
  },
  auditUntil: {
    kind: 'date',
    label: 'Last day',
    required: true,
    daysAhead: 366,
    hint: 'The login stops working after this day.',
  },
} as const satisfies Fields;
