import { referralKinds } from '@hearth/forms-contract';
import { leadApplied } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { LeadNote, StoredLead } from './entities';
import { leadTodos, markApplied } from './leads';
import { LeadsController } from './leads.controller';
import { referralController, ReferringController } from './referring.controller';

@Module({
  controllers: [...referralKinds.map(referralController), ReferringController, LeadsController],
})
@Declares({
  entities: [StoredLead, LeadNote],
  todos: [leadTodos],
  handlers: [on(leadApplied, markApplied)],
})
export class ReferralsModule {}
