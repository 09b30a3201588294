import { noteForm, visitForm } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { FollowUp, VisitStep } from './entities';
import { visitsOnTime } from './figure';
import { visitPacket } from './packet';
import { visitSearches } from './search';
import { visitTimelines } from './timeline';
import { visitTodos } from './todos';
import { visitTable } from './transfer';
import { VisitsController } from './visits.controller';
import { writingController } from './writing.controller';

@Module({
  controllers: [
    VisitsController,
    writingController(visitForm),
    writingController(noteForm),
    ...transferControllers(visitTable),
  ],
})
@Declares({
  entities: [VisitStep, FollowUp],
  tables: [visitTable],
  todos: visitTodos,
  timeline: visitTimelines,
  packet: [visitPacket],
  search: visitSearches,
  figures: [visitsOnTime],
})
export class VisitsModule {}
