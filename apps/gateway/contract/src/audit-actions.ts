/** In the words of the audit trail's screen. */
export const accountActions = {
  'session.start': 'Signed in',
  'session.refuse': 'Sign-in refused',
  'session.end': 'Signed out',
  'user.create': 'Created a login',
  'user.update': 'Changed a login',
  'user.invite': 'Sent an invitation',
  'user.reset-link': 'Sent a reset link',
  'user.lock': 'Locked a login',
  'user.unlock': 'Unlocked a login',
  'user.temporary-password': 'Issued a temporary password',
  'user.lost-phone': 'Reset a login after a lost phone',
  'user.team': 'Changed a worker’s supervisor',
  'user.audit-home': 'Opened a home to an auditor',
  'user.audit-home-end': 'Closed a home to an auditor',
  'user.away': 'Set an absence and its cover',
  'user.back': 'Ended an absence',
  'case.seal': 'Sealed a case',
  'case.reseal': 'Changed who sees a sealed case',
  'case.unseal': 'Lifted a seal',
  'user.check-answer': 'Checked a security answer',
  'account.reset': 'Set a password by link',
  'account.password': 'Changed a password',
  'account.question': 'Changed a security question',
  'account.email': 'Changed an email address',
  'account.language': 'Chose a language',
  'account.reminders': 'Chose which emails to get',
  'account.two-step-on': 'Turned on two-step sign-in',
  'account.two-step-off': 'Turned off two-step sign-in',
  'account.recovery-codes': 'Made new recovery codes',
  'token.create': 'Made an API token',
  'token.revoke': 'Revoked an API token',
  'audit.head': "Mailed the audit trail's fingerprint to the Admins",
  'account.passkey-add': 'Added a passkey',
  'account.passkey-rename': 'Renamed a passkey',
  'account.passkey-remove': 'Removed a passkey',
  'account.sso-link': 'Linked a work account',
  'account.sso-unlink': 'Unlinked a work account',
  'job.retry': 'Retried a job',
  'job.retry-all': 'Retried all failed jobs',
  'job.dismiss': 'Dismissed a job',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    gateway: keyof typeof accountActions;
  }
}
