import { roleLabels, staffRoles, type Fields } from '@hearth/contracts';

export const passwordFields = {
  password: {
    kind: 'password',
    label: 'New password',
    required: true,
    autoComplete: 'new-password',
    missing: 'Password should not be empty',
  },
} as const satisfies Fields;

/**
 * Asked for again before anything that could hand the account to someone else, unless the person has
 * just signed in with a passkey or by single sign-on.
 */
export const proofFields = {
  currentPassword: {
    kind: 'password',
    label: 'Current password',
    autoComplete: 'current-password',
    missing: 'Enter your password',
  },
} as const satisfies Fields;

export const emailFields = {
  email: { kind: 'email', label: 'Email address', required: true },
} as const satisfies Fields;

export const answerFields = {
  answer: { kind: 'password', label: 'Answer', required: true, autoComplete: 'off' },
} as const satisfies Fields;

export const questionFields = {
  question: {
    kind: 'lookup',
    label: 'Security question',
    list: 'securityQuestions',
    required: true,
  },
  ...answerFields,
  ...proofFields,
} as const satisfies Fields;

export const codeFields = {
  code: { kind: 'text', label: 'Code from the app', required: true, max: 40 },
} as const satisfies Fields;

const username = {
  kind: 'text',
  label: 'Username',
  required: true,
  max: 60,
  hint: 'Letters, digits, dots and dashes.',
} as const;

export const familyLoginFields = {
  username,
  email: {
    kind: 'email',
    label: 'Email address',
    hint: 'Adults of one home may share an address. Without one, issue a temporary password.',
  },
} as const satisfies Fields;

export const staffUserFields = {
  name: { kind: 'text', label: 'Name', required: true },
  username,
  ...emailFields,
  roles: {
    kind: 'choices',
    label: 'Roles',
    required: true,
    options: staffRoles,
    labels: roleLabels,
  },
} as const satisfies Fields;
