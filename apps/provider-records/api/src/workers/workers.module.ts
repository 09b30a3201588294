import { staffEmailChanged } from '@hearth/gateway-contract';
import { publishedCaseloads } from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { followStaffEmail } from './caseloads';
import { CaseloadsController } from './caseloads.controller';

@Module({ controllers: [CaseloadsController] })
@Declares({
  handlers: [on(staffEmailChanged, followStaffEmail)],
  answers: [known.caseloads.is(publishedCaseloads)],
})
export class WorkersModule {}
