export type { ColumnSet, Selected } from './column-set';
export {
  brokenConstraint,
  connect,
  disconnect,
  isServed,
  lockFor,
  type DatabaseAddress,
  type Db,
  type Schema,
} from './database';
export { withIsoDate } from './iso-date';
export { migrate, ranMigrations, refuseNewer, schemaDrift } from './migrate';
export { numbered } from './numbered';
export { countedPage, countUpTo, offsetOf, queryPage, toPage } from './paging';
export { prepared } from './prepared';
export { execute, hasRows, readAll, readFirst, readOne, readValue } from './read';
export { joinedOn, select, unionAll, type RowFrom, type Select } from './select';
export { sharedSchema } from './shared-schema';
export { SqlMigration } from './sql-migration';
export {
  AGENCY_ZONE,
  ago,
  and,
  arrayOf,
  coalesce,
  compare,
  countRows,
  exists,
  hasWords,
  is,
  isAmong,
  isAnyOf,
  isNull,
  isNumber,
  iso,
  isSet,
  jsonListOf,
  jsonOf,
  listWhere,
  lookUp,
  maxOf,
  minOf,
  nameAndNumber,
  not,
  NOW,
  NULL,
  onlyIf,
  or,
  plain,
  plusDays,
  scalar,
  startOfDay,
  TODAY,
  type Condition,
  type Operand,
} from './sql';
export {
  columnNamed,
  derived,
  every,
  lateral,
  perhaps,
  pick,
  rowsGivenBy,
  rowsOf,
  wholeRow,
  type Columns,
  type RowIn,
  type Table,
} from './tables';
export { updateVersion } from './versions';
