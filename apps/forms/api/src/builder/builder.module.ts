import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { DesignsController } from './designs.controller';
import { Design, StoredDefinition } from './entities';

@Module({ controllers: [DesignsController] })
@Declares({ entities: [Design, StoredDefinition] })
export class BuilderModule {}
