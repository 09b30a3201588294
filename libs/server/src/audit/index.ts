export { audit, AuditEntry, type AuditEvent } from './audit';
export { lastBackup } from './last-backup';
export { lastChanges } from './last-changes';
