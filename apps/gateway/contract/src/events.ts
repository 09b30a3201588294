import { defineEvent } from '@hearth/contracts';

export const staffEmailChanged = defineEvent<{ from: string; to: string }>('staff.email-changed', [
  'provider-records',
]);
