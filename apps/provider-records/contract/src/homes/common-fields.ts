import type { Field } from '@hearth/contracts';

export const service = 'provider-records';

export const city = { kind: 'text', label: 'City' } as const satisfies Field;
export const phone = { kind: 'phone', label: 'Phone' } as const satisfies Field;
/** Any state: a billing address or a school may lie outside the three that the agency serves. */
export const anyState = { kind: 'text', label: 'State', max: 40 } as const satisfies Field;
