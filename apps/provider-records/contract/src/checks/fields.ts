import type { Fields } from '@hearth/contracts';
import { checks, expiryDate } from './section';

const { date, notes, fileId } = checks.fields;

/** A waiver takes a second person, so it is no result that one can enter. */
export const resultFields = {
  outcome: {
    kind: 'choice',
    label: 'Result',
    required: true,
    radios: true,
    options: ['Passed', 'Not passed'],
  },
  date,
  endDate: expiryDate,
  notes,
  fileId,
} as const satisfies Fields;

export const reasonFields = {
  reason: { kind: 'text', label: 'Reason', required: true, multiline: true, max: 1000 },
} as const satisfies Fields;

export const waiverFields = {
  ...reasonFields,
  until: {
    kind: 'date',
    label: 'Waived until',
    daysAhead: 3660,
    hint: 'Leave this empty to waive it for as long as the check itself would last.',
  },
} as const satisfies Fields;

export const appointmentFields = {
  date: { kind: 'date', label: 'Date', required: true, daysAhead: 366 },
  time: { kind: 'time', label: 'Time' },
} as const satisfies Fields;
