import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { ReplyPromiseController } from './reply-promise.controller';
import { SavedReply } from './saved-replies';
import { SavedRepliesController } from './saved-replies.controller';

@Module({ controllers: [ReplyPromiseController, SavedRepliesController] })
@Declares({ entities: [SavedReply] })
export class RepliesModule {}
