import { noteForm, visitForm } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { FollowUp, VisitStep } from './entities';
import { visitsOnTime } from './figure';
import { followUpTodos } from './follow-up-todos';
import { visitPacket } from './packet';
import { visitSearches } from './search';
import { visitTimelines } from './timeline';
import { concernTodos, openTodos } from './todos';
import { unseenTodos } from './unseen-todos';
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
  todos: [unseenTodos, concernTodos, openTodos, followUpTodos],
  timeline: visitTimelines,
  packet: [visitPacket],
  search: visitSearches,
  figures: [visitsOnTime],
})
export class VisitsModule {}
