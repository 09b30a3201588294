import { defineSection, ourState, type Fields, type Topic } from '@hearth/contracts';
import { agreementPaths } from '../paths';

export const agreements: Topic = {
  service: 'agreements',
  name: 'agreements',
  title: 'Placement agreements',
  noun: 'agreement',
  path: agreementPaths.list,
};

/** Agreements that were signed before Hearth. */
export const oldAgreements = defineSection({
  service: 'agreements',
  name: 'old-agreements',
  title: 'Old agreements',
  noun: 'old agreement',
  path: agreementPaths.list,
  fields: {
    child: { kind: 'text', label: 'Child', required: true, aliases: ['Child_Name'] },
    beginDate: { kind: 'date', label: 'Begin date', required: true },
    endDate: { kind: 'date', label: 'End date', notBefore: 'beginDate' },
    rate: { kind: 'money', label: 'Daily rate', aliases: ['Provider_Rate'] },
    fileId: { kind: 'file', label: 'Signed copy' },
  },
  key: ['child', 'beginDate'],
  heading: ['child'],
  namesChild: 'child',
  ofCases: true,
  sort: { by: 'beginDate', order: 'desc' },
});

/** What a template may name between double braces, and how its editor offers each. */
export const mergeFields = {
  'child name': "Child's name",
  'child birth date': "Child's date of birth",
  'client id': 'Client ID',
  'home name': "Home's name",
  'home address': "Home's address",
  'provider number': 'Provider number',
  'placement date': 'Placement date',
  'start date': 'Start date of the agreement',
  'issue date': 'Date of issue',
  'daily rate': 'Daily rate',
  'admissions staff': 'Admissions staff',
  worker: "Home's worker",
  agency: "Agency's name",
  'agency phone': "Agency's phone",
  'emergency phone': 'Emergency phone',
} as const;
export type MergeField = keyof typeof mergeFields;

const snippets = Object.entries(mergeFields).map(([name, label]) => ({
  label,
  text: `{{${name}}}`,
}));

export const templateFields = {
  name: { kind: 'text', label: 'Name', required: true, max: 80 },
  text: {
    kind: 'rich',
    label: 'Text',
    required: true,
    hint: 'Use Insert for the words that differ from one placement to the next.',
    snippets,
  },
  spanish: {
    kind: 'rich',
    label: 'Text in Spanish',
    hint: 'It stands beside the English. If only the English changes, the Spanish is left out until you correct or confirm it.',
    snippets,
  },
  state: {
    ...ourState,
    label: 'Use it for new placements in',
    hint: 'Without a state, it is used only when staff choose it.',
  },
  retired: { kind: 'boolean', label: 'Retired: no longer offered' },
} as const satisfies Fields;

export const startField = {
  startDate: { kind: 'date', label: 'Starts on', hint: 'Without a date, on the placement date.' },
} as const satisfies Fields;

const comment = { kind: 'text', label: 'Comment', multiline: true, max: 2000 } as const;

export const signingFields = {
  consent: { kind: 'boolean', label: 'I consent to sign electronically' },
  agree: { kind: 'boolean', label: 'I have read this agreement and I agree to it' },
  comment,
} as const satisfies Fields;

export const rejectionFields = {
  comment: { ...comment, required: true, missing: 'Tell us why you reject it' },
} as const satisfies Fields;

export const signingPassword = {
  password: {
    kind: 'password',
    label: 'Your password',
    required: true,
    missing: 'Please fill in the password',
    autoComplete: 'current-password',
  },
} as const satisfies Fields;

export const acknowledgementFields = {
  comment: { ...comment, label: 'Notes', hint: 'The family can read them.' },
} as const satisfies Fields;

export const withdrawalFields = {
  comment: { ...comment, label: 'Reason', hint: 'The family can read it.', required: true },
} as const satisfies Fields;

export const paperFields = {
  signedOn: { kind: 'date', label: 'Signed on', required: true, past: true },
  fileId: { kind: 'file', label: 'Signed copy', required: true, missing: 'Attach the signed copy' },
} as const satisfies Fields;

/** Neither tick is ever assumed. */
export const missingTicks = ({ consent, agree }: { consent: boolean; agree: boolean }) => [
  ...(consent ? [] : [{ field: 'consent', message: 'Tick this, or ask for a paper copy' }]),
  ...(agree ? [] : [{ field: 'agree', message: 'Tick this to sign' }]),
];
