import { staffEmailChanged, staffNamed } from '@hearth/gateway-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { CaseloadsController } from './caseloads.controller';
import { followStaffEmail, followStaffName } from './follow-staff';

@Module({ controllers: [CaseloadsController] })
@Declares({
  handlers: [on(staffEmailChanged, followStaffEmail), on(staffNamed, followStaffName)],
})
export class WorkersModule {}
