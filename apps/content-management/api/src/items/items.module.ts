import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { Item, Position, Version, VersionFile } from './entities';

@Module({})
@Declares({ entities: [Item, Version, VersionFile, Position] })
export class ItemsModule {}
