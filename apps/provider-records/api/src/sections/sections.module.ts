import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { sectionControllers } from '@hearth/server/sections';
import { SuggestionsController, transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { homeTables } from '../tables';

@Module({
  controllers: [
    ...homeTables.flatMap((table) => [...sectionControllers(table), ...transferControllers(table)]),
    SuggestionsController,
  ],
})
@Declares({ tables: homeTables, topics: homeTables.map(tableTopic) })
export class HomeSectionsModule {}
