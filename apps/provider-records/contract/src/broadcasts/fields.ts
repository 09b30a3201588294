import { ourStates, type Fields } from '@hearth/contracts';

/** It fits a lock screen, and a few parts of a text message. */
const words = { kind: 'text', multiline: true, max: 300 } as const;

export const audienceFields = {
  states: ourStates,
  types: { kind: 'lookups', label: 'Provider types', list: 'providerTypes' },
} as const satisfies Fields;

export const broadcastFields = {
  text: {
    ...words,
    label: 'Message',
    required: true,
    hint: 'Up to 300 characters. It also goes out by email, push and text, so name no child.',
  },
  spanish: {
    ...words,
    label: 'The same in Spanish',
    hint: 'For those who use the portal in Spanish.',
  },
  urgent: { kind: 'boolean', label: 'Urgent: send it in quiet hours too' },
  ...audienceFields,
} as const satisfies Fields;
