export { audit, AuditEntry, type AuditEvent } from './audit';
export { startChaining } from './chain/extend';
export { headText, parseHead, progressOf, readHead, type Head } from './chain/head';
export { checkChain, checkHead, type Finding } from './chain/verify';
export { lastBackup } from './last-backup';
export { lastChanges } from './last-changes';
