// The screens that span homes, which a family never loads.
export { MyHomes } from './homes/MyHomes';
export { WorkQueue } from './todos/WorkQueue';
export { ImportAndExport } from './transfer/ImportAndExport';
export { Handover } from './management/Handover';
export { CreateLogin, ManageLogins, ResetLogin } from './management/HomeLogins';
export { ManagementCenter } from './management/ManagementCenter';
