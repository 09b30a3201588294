import { staffEmailChanged, staffNamed } from '@hearth/gateway-contract';
import { publishedAssignments } from '@hearth/provider-records-contract';
import { known } from '@hearth/server/access';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { CaseloadsController } from './caseloads.controller';
import { followStaffEmail, followStaffName } from './follow-staff';

@Module({ controllers: [CaseloadsController] })
@Declares({
  handlers: [on(staffEmailChanged, followStaffEmail), on(staffNamed, followStaffName)],
  answers: [known.assignments.is(publishedAssignments)],
})
export class WorkersModule {}
