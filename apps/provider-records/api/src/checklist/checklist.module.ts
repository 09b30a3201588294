import { Declares } from '@hearth/server/http';
import { Module } from '@nestjs/common';
import { ChecklistController } from './checklist.controller';
import { StoredSubmission } from './entities';
import { familyTodos } from './family-todos';

@Module({ controllers: [ChecklistController] })
@Declares({ entities: [StoredSubmission], todos: [familyTodos] })
export class ChecklistModule {}
