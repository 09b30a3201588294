import { staffEmailChanged } from '@hearth/gateway-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { followStaffEmail } from './caseloads';
import { CaseloadsController } from './caseloads.controller';

@Module({ controllers: [CaseloadsController] })
@Declares({ handlers: [on(staffEmailChanged, followStaffEmail)] })
export class WorkersModule {}
