import { Declares } from '@hearth/server/http';
import { tableTopic } from '@hearth/server/requests';
import { sectionControllers } from '@hearth/server/sections';
import { homeChanges } from '@hearth/server/timeline';
import { SuggestionsController, transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { homes, homeTables } from '../tables';

@Module({
  controllers: [
    ...homeTables.flatMap((table) => [...sectionControllers(table), ...transferControllers(table)]),
    SuggestionsController,
  ],
})
@Declares({
  tables: homeTables,
  topics: homeTables.map(tableTopic),
  timeline: [homeChanges([homes, ...homeTables])],
})
export class HomeSectionsModule {}
