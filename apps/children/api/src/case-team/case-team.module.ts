import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { CaseTeamController } from './case-team.controller';
import { TeamMessage } from './team-messages';

@Module({ controllers: [CaseTeamController] })
@Declares({ entities: [TeamMessage] })
export class CaseTeamModule {}
