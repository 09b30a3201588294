import { broadcastDue } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { BroadcastsController } from './broadcasts.controller';
import { Broadcast, BroadcastHome } from './entities';
import { tellNextHomes } from './send-broadcast';

@Module({ controllers: [BroadcastsController] })
@Declares({ entities: [Broadcast, BroadcastHome], handlers: [on(broadcastDue, tellNextHomes)] })
export class BroadcastsModule {}
