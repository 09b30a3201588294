import { Declares } from '@hearth/server/http';
import { sectionControllers } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { agreementTopic, archiveScope, oldAgreementTable } from './archive';

@Module({
  controllers: [
    ...sectionControllers(oldAgreementTable, archiveScope),
    ...transferControllers(oldAgreementTable),
  ],
})
@Declares({ tables: [oldAgreementTable], topics: [agreementTopic] })
export class ArchiveModule {}
