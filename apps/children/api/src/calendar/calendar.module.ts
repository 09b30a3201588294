import { Declares } from '@hearth/server/http';
import { scopes } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { appointmentTable } from './appointment-table';
import { AgendaController, calendarController } from './calendar.controller';
import { checkTodos } from './checks';
import { passingOnTodos } from './passing-on';

@Module({
  controllers: [
    AgendaController,
    calendarController(scopes.childInHome),
    calendarController(scopes.child),
    ...transferControllers(appointmentTable),
  ],
})
@Declares({ tables: [appointmentTable], todos: [checkTodos, passingOnTodos] })
export class CalendarModule {}
