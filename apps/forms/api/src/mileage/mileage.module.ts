import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { claimTimeline } from './claim-timeline';
import { ClaimsController } from './claims.controller';
import { mileageEntities } from './entities';
import { PayingController } from './paying.controller';
import { claimTopic } from './read-claims';
import { claimTodos } from './todos';

@Module({ controllers: [ClaimsController, PayingController] })
@Declares({
  entities: mileageEntities,
  topics: [claimTopic],
  todos: claimTodos,
  timeline: [claimTimeline],
})
export class MileageModule {}
