import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { Requirement, Template } from './entities';
import { RequirementsController } from './requirements.controller';

@Module({ controllers: [RequirementsController] })
@Declares({ entities: [Template, Requirement] })
export class RequirementsModule {}
