import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { Design, StoredDefinition } from './entities';

@Module({})
@Declares({ entities: [Design, StoredDefinition] })
export class BuilderModule {}
