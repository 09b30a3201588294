/** In the words of the audit trail's screen. */
export const childActions = {
  'child.search': 'Listed children',
  'child.open': "Opened a child's record with a reason",
  'child.close': 'Closed a record that was opened with a reason',
  'child.review-opening': 'Reviewed why a record was opened',
  'child.message': 'Wrote to a case team member',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    children: keyof typeof childActions;
  }
}
