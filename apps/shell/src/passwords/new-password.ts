import type { Fields } from '@hearth/contracts';
import { passwordFields } from '@hearth/gateway-contract';

/** A new password, typed twice. Only the first is sent. */
export const twice = (missing: string = passwordFields.password.missing, hint?: string) =>
  ({
    password: { ...passwordFields.password, missing, hint },
    confirmation: {
      ...passwordFields.password,
      missing,
      label: 'Confirm password',
      repeats: 'password',
    },
  }) as const satisfies Fields;
