/** In the words of the audit trail's screen. */
export const childActions = {
  'child.search': 'Listed children',
  'child.message': 'Wrote to a case team member',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    children: keyof typeof childActions;
  }
}
