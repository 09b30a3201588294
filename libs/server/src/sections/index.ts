export { changesTo, type Changes } from './changes';
export { checkFields } from './check-values';
export { fieldValue } from './columns';
export { scopes, type Scope } from './owners';
export { findRow, getRow, listRows } from './read-rows';
export {
  columnOf,
  linkedTable,
  rootTable,
  sectionTable,
  tableName,
  type SectionTable,
} from './section-table';
export { sectionControllers } from './section.controller';
export { fold } from './spelling';
export { changeRow, createRow } from './write-rows';
