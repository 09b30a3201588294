import { defineSection, type Field } from '@hearth/contracts';
import { service } from '../homes/common-fields';
import { homePaths } from '../paths';

export const outcomes = ['Passed', 'Not passed', 'Waived'] as const;
export type Outcome = (typeof outcomes)[number];

export const expiryDate = {
  kind: 'date',
  label: 'Expiry date',
  notBefore: 'date',
  aliases: [
    'Expiry',
    'Exp date',
    'Valid through',
    'Valid thru',
    'Valid until',
    'Good through',
    'Expires',
    'Expires on',
    'Expiration',
    'Expiration date',
  ],
} as const satisfies Field;

/** What staff have verified of a home, or of one person, vehicle or pet there. Its checklist is worked out from these. */
export const checks = defineSection({
  service,
  name: 'checks',
  title: 'Licensing checks',
  noun: 'check',
  path: `${homePaths.checklist}?tab=record`,
  confidential: true,
  ownForms: true,
  fields: {
    type: {
      kind: 'lookup',
      label: 'Requirement',
      list: 'checkTypes',
      required: true,
      aliases: ['Check'],
    },
    memberId: { kind: 'row', label: 'Person', section: 'household' },
    vehicleId: { kind: 'row', label: 'Vehicle', section: 'vehicles' },
    petId: { kind: 'row', label: 'Pet', section: 'pets', by: 'pet' },
    outcome: {
      kind: 'choice',
      label: 'Result',
      required: true,
      missing: 'Say whether it was Passed, Not passed or Waived',
      aliases: ['Status'],
      options: outcomes,
      synonyms: {
        Pass: 'Passed',
        Clear: 'Passed',
        Cleared: 'Passed',
        Accepted: 'Passed',
        Complete: 'Passed',
        Completed: 'Passed',
        Fail: 'Not passed',
        Failed: 'Not passed',
        'Not cleared': 'Not passed',
      },
    },
    date: {
      kind: 'date',
      label: 'Completion date',
      required: true,
      past: true,
      earliest: '1950-01-01',
      aliases: ['Completed', 'Completed on', 'Date completed'],
    },
    endDate: expiryDate,
    notes: {
      kind: 'text',
      label: 'Notes',
      multiline: true,
      max: 2000,
      hint: 'The family never sees these.',
    },
    fileId: { kind: 'file', label: 'File' },
    voidReason: { kind: 'text', label: 'Why it is void', max: 1000 },
  },
  key: ['type', 'memberId', 'vehicleId', 'petId', 'date'],
  tellApart: ['notes'],
  voidedBy: 'voidReason',
  heading: ['type'],
  sort: { by: 'date', order: 'desc' },
});
