import type { Fields } from '@hearth/contracts';
import type { SignInMethod } from './session.entities';

const methods: Record<SignInMethod, string> = {
  password: 'Password',
  'two-step': 'Two-step sign-in',
  passkey: 'Passkey',
  sso: 'Work account',
};

/** How the audit trail shows the details of a sign-in, or of a refused one. */
export const sessionFacts: Fields = {
  method: { kind: 'choice', label: 'Method', options: Object.keys(methods), labels: methods },
  ownDevice: { kind: 'boolean', label: 'Their own phone' },
  told: { kind: 'choice', label: 'They were told', options: [] },
};
