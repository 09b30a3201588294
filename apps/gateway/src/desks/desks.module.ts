import { Module } from '@nestjs/common';
import { ConversationsController } from './conversations.controller';
import { DesksController } from './desks.controller';
import { SearchController } from './search.controller';
import { TimelineController } from './timeline.controller';

@Module({
  controllers: [DesksController, SearchController, ConversationsController, TimelineController],
})
export class DesksModule {}
