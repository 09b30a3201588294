import type { Fields } from '@hearth/contracts';

/** An item counts as expiring from the first of these days before its expiry, and a notice goes at each. */
export const EXPIRY_NOTICE_DAYS = [60, 30, 7] as const;
export const [EXPIRING_DAYS] = EXPIRY_NOTICE_DAYS;

export const itemStates = {
  met: 'Done',
  expiring: 'Expiring',
  missing: 'Missing',
  lapsed: 'Lapsed',
  failed: 'Not passed',
} as const;
export type ItemState = keyof typeof itemStates;

export const isMet = ({ state }: { state: ItemState }) => state === 'met' || state === 'expiring';

export const submissionKinds = ['upload', 'form', 'reference', 'appointment', 'waiver'] as const;
export type SubmissionKind = (typeof submissionKinds)[number];

/** `asked` waits for a reference, or for the day of an appointment. `sent` waits for staff. Only a reference is `declined` or `expired`. */
export const submissionStates = [
  'asked',
  'sent',
  'accepted',
  'returned',
  'withdrawn',
  'declined',
  'expired',
] as const;
export type SubmissionState = (typeof submissionStates)[number];

export const uploadFields = {
  fileIds: {
    kind: 'files',
    label: 'Photos or files',
    required: true,
    max: 10,
    missing: 'Add a photo or a file',
    hint: 'A photo is enough. Get the whole page in, with its dates. Add one for each page.',
  },
  note: { kind: 'text', label: 'A note for your worker', multiline: true, max: 1000 },
} as const satisfies Fields;

export const signatureFields = {
  agrees: {
    kind: 'boolean',
    label: 'I have read it, it is true, and I agree to sign it electronically',
    hint: 'If you would rather sign on paper, tell your worker.',
    mustTick: true,
  },
  name: { kind: 'text', label: 'Type your name to sign', required: true, autoComplete: 'name' },
} as const satisfies Fields;
