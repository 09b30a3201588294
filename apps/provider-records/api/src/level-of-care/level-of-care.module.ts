import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { AgencyDocument } from './definitions';
import { DefinitionsController } from './definitions.controller';

@Module({ controllers: [DefinitionsController] })
@Declares({ entities: [AgencyDocument] })
export class LevelOfCareModule {}
