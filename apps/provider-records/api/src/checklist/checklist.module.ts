import { checklistFormSent } from '@hearth/forms-contract';
import { Declares } from '@hearth/server/http';
import { on } from '@hearth/server/outbox';
import { Module } from '@nestjs/common';
import { ChecklistController } from './checklist.controller';
import { StoredSubmission } from './entities';
import { familyTodos } from './family-todos';
import { receiveForm } from './sent-forms';

@Module({ controllers: [ChecklistController] })
@Declares({
  handlers: [on(checklistFormSent, receiveForm)],
  entities: [StoredSubmission],
  todos: [familyTodos],
})
export class ChecklistModule {}
