export { AuditTrail } from './AuditTrail';
export { Settings } from './Settings';
export { StaffUsers } from './StaffUsers';
export { SystemStatus } from './SystemStatus';
