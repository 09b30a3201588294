import { calendarNotices, childPaths } from '@hearth/children-contract';
import { Declares } from '@hearth/server/http';
import { scopes } from '@hearth/server/sections';
import { transferControllers } from '@hearth/server/transfer';
import { Module } from '@nestjs/common';
import { tellOfImport } from '../homes/tell-of-import';
import { appointmentTable } from './appointment-table';
import { AgendaController, calendarController } from './calendar.controller';
import { checkTodos } from './checks';
import { passingOnTodos } from './passing-on';

appointmentTable.afterImport = tellOfImport({
  kind: calendarNotices,
  title: { text: 'An appointment or visit has changed' },
  link: childPaths.calendar,
  facts: ['date', 'time', 'who', 'place', 'driver', 'attendance', 'endDate'],
  lastDay: 'date',
});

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
