import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { scopes, sectionControllers } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { sectionTables } from '../tables';

@Module({
  controllers: sectionTables.flatMap((table) => [
    ...sectionControllers(table, scopes.childInHome),
    ...sectionControllers(table, scopes.child),
    ...transferControllers(table),
  ]),
})
@Declares({ tables: sectionTables, topics: sectionTables.map(tableTopic) })
export class ChildSectionsModule {}
