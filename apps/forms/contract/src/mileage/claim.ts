import type { Fields, ValuesOf } from '@hearth/contracts';
import { defineForm, memberId } from '../filing/form';

export const tripFields = {
  date: { kind: 'date', label: 'Date', required: true, past: true },
  childIds: { kind: 'ids', label: 'For which children?', required: true },
  from: { kind: 'text', label: 'From', required: true, hint: 'Town and state' },
  to: { kind: 'text', label: 'To', required: true, hint: 'Town and state' },
  miles: {
    kind: 'number',
    label: 'Miles, one way',
    required: true,
    min: 0.1,
    max: 1500,
    decimals: 1,
  },
  roundTrip: { kind: 'boolean', label: 'Round trip: count the miles twice' },
  purpose: { kind: 'text', label: 'Purpose', required: true, max: 400 },
  authorization: {
    kind: 'text',
    label: 'Authorization number',
    max: 60,
    hint: 'Needed after 180 days, or for a trip outside the policy.',
  },
} as const satisfies Fields;
export type Trip = ValuesOf<typeof tripFields>;

export const claimForm = defineForm({
  kind: 'mileage',
  version: 1,
  dateField: 'trips',
  fields: {
    trips: {
      kind: 'rows',
      label: 'Trips',
      noun: 'trip',
      max: 60,
      required: true,
      fields: tripFields,
    },
    memberId: { ...memberId, label: 'Claimed by' },
  },
  parts: [{ names: ['trips', 'memberId'] }],
});

export const rateFields = {
  fromDate: {
    kind: 'date',
    label: 'In force from',
    required: true,
    daysAhead: 366,
    earliest: '1990-01-01',
  },
  dollars: {
    kind: 'number',
    label: 'Dollars a mile',
    required: true,
    min: 0.001,
    max: 5,
    decimals: 3,
  },
} as const satisfies Fields;
