/** In the words of the audit trail's screen. */
export const homeActions = {
  'broadcast.send': 'Sent a broadcast',
  'broadcast.withdraw': 'Took back a broadcast',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    'provider-records': keyof typeof homeActions;
  }
}
