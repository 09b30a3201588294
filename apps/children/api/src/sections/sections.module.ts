import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { scopes, sectionControllers } from '@hearth/server/sections';
import { childChanges } from '@hearth/server/timeline';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { childTable, sectionTables } from '../tables';

@Module({
  controllers: sectionTables.flatMap((table) => [
    ...sectionControllers(table, scopes.childInHome),
    ...sectionControllers(table, scopes.child),
    ...transferControllers(table),
  ]),
})
@Declares({
  tables: sectionTables,
  topics: sectionTables.map(tableTopic),
  timeline: [childChanges([childTable, ...sectionTables])],
})
export class ChildSectionsModule {}
