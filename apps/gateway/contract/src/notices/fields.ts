import type { Fields } from '@hearth/contracts';

export const phoneFields = {
  number: { kind: 'phone', label: 'Cell phone number', required: true, autoComplete: 'tel' },
} as const satisfies Fields;

export const phoneCodeFields = {
  code: {
    kind: 'text',
    label: 'Code from the text message',
    required: true,
    max: 20,
    autoComplete: 'one-time-code',
  },
} as const satisfies Fields;
