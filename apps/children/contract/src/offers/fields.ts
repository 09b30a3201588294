import type { Fields } from '@hearth/contracts';
import { placingFields } from '../placements/sections';

export const MOST_CHILDREN = 8;
export const MOST_HOMES = 50;

/** How each answer reads to staff. */
export const answerLabels = { yes: 'Yes', no: 'No', call: 'Call me' } as const;
export const answers = ['yes', 'no', 'call'] as const;
export type OfferAnswer = (typeof answers)[number];

export const reasonsForNo = [
  'No room right now',
  'The dates do not work',
  'Not the right fit for our home',
  'We need a break',
  'Another reason',
] as const;

const about = { kind: 'text', multiline: true, max: 1000 } as const;

/** What an offer tells of each child, beside the age and the gender. */
export const offeredChildFields = {
  strengths: { ...about, label: 'Strengths' },
  needs: { ...about, label: 'Needs' },
  rate: placingFields.rate,
} as const satisfies Fields;

export const offerFields = {
  beginDate: { kind: 'date', label: 'Arriving on', required: true, daysAhead: 730 },
  beginTime: { kind: 'time', label: 'Arriving at about' },
  endDate: { kind: 'date', label: 'Last day', notBefore: 'beginDate', daysAhead: 730 },
  endTime: { kind: 'time', label: 'Leaving at about' },
  length: { kind: 'text', label: 'For how long', hint: 'Such as "Two weeks or more".' },
  school: { kind: 'text', label: 'School', hint: 'Such as "Stays at hers, 4 miles away".' },
  note: { ...about, label: 'Anything else' },
} as const satisfies Fields;

const reason = { kind: 'choice', label: 'Reason', options: reasonsForNo } as const;

export const answerFields = {
  answer: { kind: 'choice', label: 'Answer', required: true, options: answers },
  reason,
} as const satisfies Fields;

export const callFields = {
  answer: {
    kind: 'choice',
    label: 'What did they say?',
    required: true,
    radios: true,
    options: [...answers, 'none'],
    labels: { ...answerLabels, call: 'Call back later', none: 'No answer' },
  },
  reason: { ...reason, when: { field: 'answer', is: 'no' } },
  note: { ...about, label: 'Notes', hint: 'Only staff read this.' },
} as const satisfies Fields;

export const confirmationFields = {
  beginDate: { ...placingFields.beginDate, required: false, daysAhead: 730 },
  reasonForMove: placingFields.reasonForMove,
  overrideReason: placingFields.overrideReason,
} as const satisfies Fields;
