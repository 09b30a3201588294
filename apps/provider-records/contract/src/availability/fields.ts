import { caseworkers, permission, type Fields } from '@hearth/contracts';

export const SET_AVAILABILITY = permission('availability:set', ['FosterHome', ...caseworkers]);

/** Part of a home's own record. From the day of `notUntil`, it is as `availability` says again. */
export const availabilityFields = {
  availability: {
    kind: 'choice',
    label: 'Availability',
    options: ['Open', 'Respite only'],
    labels: { Open: 'Open to placements and respite' },
  },
  notUntil: { kind: 'date', label: 'Not available until', daysAhead: 730 },
} as const satisfies Fields;
