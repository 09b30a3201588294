import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { respiteTimeline } from './respite-timeline';
import { respiteTodos } from './respite-todos';
import { RespiteController } from './respite.controller';
import { RespiteChild, StoredRespiteRequest } from './respite.entities';

@Module({ controllers: [RespiteController] })
@Declares({
  entities: [StoredRespiteRequest, RespiteChild],
  todos: [respiteTodos],
  timeline: [respiteTimeline],
})
export class RespiteModule {}
