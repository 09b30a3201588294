import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { PacketController } from './packet.controller';
import { StoredRun } from './runs';

@Module({ controllers: [PacketController] })
@Declares({ entities: [StoredRun] })
export class PacketModule {}
