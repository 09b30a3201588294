import { leadApplied } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { HomeLoginsController } from './home-logins.controller';
import { inviteApplicants } from './invite-applicants';
import { familyActions } from './login-actions.controller';

@Module({ controllers: [HomeLoginsController, familyActions] })
@Declares({ handlers: [on(leadApplied, inviteApplicants)] })
export class LoginsModule {}
