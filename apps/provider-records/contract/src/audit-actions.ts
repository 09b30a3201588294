/** In the words of the audit trail's screen. */
export const homeActions = {
  'broadcast.send': 'Sent a broadcast',
  'broadcast.withdraw': 'Took back a broadcast',
  'checklist.send': 'Sent something for a checklist',
  'checklist.sign': 'Signed something on a checklist',
  'checklist.withdraw': 'Took something back from a checklist',
  'checklist.return': 'Returned something on a checklist',
  'reference.remind': 'Reminded a reference',
  'reference.correct': 'Corrected who is asked for a reference',
  'reference.answer': 'Gave a reference',
  'reference.decline': 'Declined to give a reference',
  'check.record': 'Recorded a licensing check',
  'check.correct': 'Corrected a licensing check',
  'check.void': 'Voided a licensing check',
  'application.open': 'Opened a license application',
  'application.move': 'Moved a license application',
  'requirements.create': 'Made a licensing template',
  'requirements.update': 'Changed a licensing template',
  'requirements.remove': 'Removed a licensing template',
  'grid.export': 'Exported the licensing grid',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    'provider-records': keyof typeof homeActions;
  }
}
