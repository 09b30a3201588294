export { audit, AuditEntry, type AuditEvent } from './audit';
export { startChaining } from './chain/extend';
export { chainProgress, entriesAfter, headText, parseHead, readHead } from './chain/head';
export { checkChain, checkHead, type Finding } from './chain/verify';
export { firstRecorded } from './first-recorded';
export { auditGlance } from './glance';
export { lastBackup } from './last-backup';
export { lastChanges } from './last-changes';
