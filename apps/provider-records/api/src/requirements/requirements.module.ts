import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { Requirement, Template } from './entities';

@Module({})
@Declares({ entities: [Template, Requirement] })
export class RequirementsModule {}
