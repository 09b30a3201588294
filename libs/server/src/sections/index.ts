export { changesTo, type Changes } from './changes';
export { checkFields } from './check-values';
export { fieldValues } from './columns';
export type { Ledger, PlannedRow, Remark } from './ledger';
export { scopes, type Scope } from './owners';
export { findRow, getRow, listRows, rowsInForce } from './read-rows';
export { beyondOwner, columnsIn } from './rows-in-reach';
export {
  columnOf,
  linkedView,
  namedBy,
  rootTable,
  sectionTable,
  type SectionTable,
} from './section-table';
export { sectionControllers } from './section.controller';
export { fold } from './spelling';
export { anyRowsOf, sectionRowsOf, type AnyRows, type Stored } from './stored-columns';
export { changeRow, createRow } from './write-rows';
