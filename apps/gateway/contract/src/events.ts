import { defineEvent } from '@hearth/contracts';

export const staffEmailChanged = defineEvent<{ from: string; to: string }>('staff.email-changed', [
  'provider-records',
]);

/** A staff user was added, or has another name or address. */
export const staffNamed = defineEvent<{ userId: string }>('staff.named', ['provider-records']);
