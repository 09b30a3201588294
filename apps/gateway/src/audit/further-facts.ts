import { choiceOf, type Fields } from '@hearth/contracts';

/** Details of the trail that are no field of any form. */
export const furtherFacts: Fields = {
  language: choiceOf('Language', { en: 'English', es: 'Spanish' }),
  paidOn: { kind: 'date', label: 'Payment date' },
  fromDate: { kind: 'date', label: 'From' },
  toDate: { kind: 'date', label: 'To' },
  rows: { kind: 'text', label: 'Rows' },
  created: { kind: 'text', label: 'Rows added' },
  updated: { kind: 'text', label: 'Rows changed' },
  unchanged: { kind: 'text', label: 'Rows unchanged' },
  removed: { kind: 'text', label: 'Rows removed' },
  restored: { kind: 'text', label: 'Rows restored' },
  kept: { kind: 'text', label: 'Rows kept' },
  sessions: { kind: 'text', label: 'Sessions' },
  step: { kind: 'text', label: 'Step' },
};
