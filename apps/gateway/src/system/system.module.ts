import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { HealthController } from './health.controller';
import { mailAuditHead } from './mail-audit-head';
import { SystemController } from './system.controller';

@Module({ controllers: [SystemController, HealthController] })
@Declares({ chores: [mailAuditHead] })
export class SystemModule {}
