import { Module } from '@nestjs/common';
import { ConversationsController } from './conversations.controller';
import { DesksController } from './desks.controller';
import { TimelineController } from './timeline.controller';

@Module({ controllers: [DesksController, ConversationsController, TimelineController] })
export class DesksModule {}
