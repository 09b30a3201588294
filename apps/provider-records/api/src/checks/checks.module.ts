import { READ_CHECKS } from '@hearth/provider-records-contract';
import { Declares } from '@hearth/server/http';
import { scopes, sectionControllers } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { withholdsCheckFile } from '../checklist/sight';
import { checksTable } from '../tables';
import { checkTimeline } from './check-timeline';
import { ChecksController } from './checks.controller';
import { decisionTodos, lapseTodos } from './staff-todos';

@Module({
  controllers: [
    ChecksController,
    ...sectionControllers(
      { ...checksTable, withholdsFile: withholdsCheckFile },
      { ...scopes.home, read: READ_CHECKS, write: undefined },
    ),
    ...transferControllers(checksTable),
  ],
})
@Declares({
  tables: [checksTable],
  todos: [...decisionTodos, lapseTodos],
  timeline: [checkTimeline],
})
export class ChecksModule {}
