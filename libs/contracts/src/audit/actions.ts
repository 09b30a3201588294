/** What the audit trail records of every domain alike, in the words of its screen. */
export const commonActions = {
  'settings.update': 'Changed a setting',
  'record.create': 'Added a record',
  'record.update': 'Changed a record',
  'record.remove': 'Removed an imported record',
  'child.read': "Read a child's record",
  'search.children': "Found children's records by a search",
  'backup.create': 'Made a backup',
  'backup.restore': 'Restored a backup',
  'section.import': 'Imported',
  'section.report': 'Downloaded an import report',
  'section.undo': 'Undid an import',
  'section.export': 'Exported',
  'figure.export': 'Downloaded the rows of a figure',
  'file.upload': 'Uploaded a file',
  'file.download': 'Downloaded a file',
  'request.open': 'Sent a request',
  'request.reply': 'Replied to a request',
  'request.done': 'Closed a request as done',
  'request.declined': 'Declined a request',
  'request.reopen': 'Reopened a request with a reply',
  'request.set-aside': 'Said that a message needs no answer',
  'request.put-back': 'Put a message back in the work queue',
  'request.late': 'Passed a late answer on to the supervisor',
} as const;

/** Each domain's contract adds its own. */
export interface AuditActions {
  common: keyof typeof commonActions;
}

export type AuditAction = AuditActions[keyof AuditActions];
