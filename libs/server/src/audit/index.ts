export { audit, type AuditEvent } from './audit';
export { LAST_BACKUP } from './last-backup';
export { lastChanges } from './last-changes';
