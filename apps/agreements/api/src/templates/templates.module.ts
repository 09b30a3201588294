import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { TemplateVersion } from './template.entity';
import { TemplatesController } from './templates.controller';

@Module({ controllers: [TemplatesController] })
@Declares({ entities: [TemplateVersion] })
export class TemplatesModule {}
