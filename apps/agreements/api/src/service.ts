import { defineDeskService } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { AgreementsModule } from './agreements/agreements.module';
import { ArchiveModule } from './archive/archive.module';
import { migrations } from './migrations';
import { RecordModule } from './record/record.module';
import { TemplatesModule } from './templates/templates.module';

@Module({ imports: [AgreementsModule, RecordModule, TemplatesModule, ArchiveModule] })
class AgreementsServiceModule {}

export const agreementsService = defineDeskService({
  name: 'agreements',
  module: AgreementsServiceModule,
  migrations,
});
