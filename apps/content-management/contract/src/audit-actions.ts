/** In the words of the audit trail's screen. */
export const contentActions = {
  'content.create': 'Added content',
  'content.update': 'Changed content',
  'content.delete': 'Deleted content',
  'course.attempt': 'Took a quiz',
} as const;

declare module '@hearth/contracts' {
  interface AuditActions {
    'content-management': keyof typeof contentActions;
  }
}
