import { Module } from '@nestjs/common';
import { ConversationsController } from './conversations.controller';
import { DesksController } from './desks.controller';

@Module({ controllers: [DesksController, ConversationsController] })
export class DesksModule {}
