export {
  brokenConstraint,
  connect,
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
export { sharedSchema } from './shared-schema';
export { SqlMigration } from './sql-migration';
export { hasWords, iso, sqlList, startOfDay } from './sql';
export { updateVersion } from './versions';
