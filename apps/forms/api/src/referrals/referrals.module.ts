import { referralKinds } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { LeadNote, StoredLead } from './entities';
import { leadTodos } from './leads';
import { LeadsController } from './leads.controller';
import { referralController, ReferringController } from './referring.controller';

@Module({
  controllers: [...referralKinds.map(referralController), ReferringController, LeadsController],
})
@Declares({ entities: [StoredLead, LeadNote], todos: [leadTodos] })
export class ReferralsModule {}
