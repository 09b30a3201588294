// The screens that span homes, which a family never loads.
export { MyHomes } from './homes/MyHomes';
export { WorkQueue } from './todos/WorkQueue';
export { ImportAndExport } from './transfer/ImportAndExport';
