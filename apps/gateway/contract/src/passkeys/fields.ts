import type { Fields } from '@hearth/contracts';

export const passkeyFields = {
  name: { kind: 'text', label: 'Name', required: true, max: 80, hint: 'Like “My phone”.' },
} as const satisfies Fields;
