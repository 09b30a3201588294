import {
  agendaSchema,
  appointmentChangeSchema,
  attendanceAnswerSchema,
  attendanceSchema,
  calendarQuery,
  calendarSchema,
  newAppointmentSchema,
  removalSchema,
  type AppointmentChange,
  type AttendanceAnswer,
  type AttendanceChange,
  type CalendarQuery,
  type NewAppointment,
  type Removal,
} from '@hearth/children-contract';
import { READ_CHILDREN, SEND_REQUESTS } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import type { Scope } from '@hearth/server/sections';
import { Body, Controller, Get, Param, Post, Put, Query, type Type } from '@nestjs/common';
import { readAgenda } from './agenda';
import { downloadCalendar, readCalendar } from './child-calendar';
import { answerAttendance, markAttendance, markRemoved } from './marking';
import { addAppointment, changeAppointment } from './planning';

@Controller('providers/:providerId')
export class AgendaController {
  constructor(private readonly platform: Platform) {}

  @Get('agenda')
  @Operation({
    id: 'agenda.get',
    summary: "The appointments, visits and court dates of a home's children in the coming days",
    access: READ_CHILDREN,
    response: agendaSchema,
  })
  agenda(@CurrentVisit() visit: HomeVisit) {
    return readAgenda(this.platform.db.manager, visit);
  }
}

/** Unlike the rest of a child's record, a family writes here directly. */
export function calendarController({ prefix, path, read, write = SEND_REQUESTS }: Scope): Type {
  @Controller(path)
  class CalendarController {
    constructor(private readonly platform: Platform) {}

    @Get('calendar')
    @Operation({
      id: `${prefix}calendar.get`,
      summary:
        "A child's appointments, visits and court dates on some days, and the checks that are due",
      access: read,
      response: calendarSchema,
    })
    calendar(
      @CurrentVisit() visit: ChildVisit,
      @Query({ schema: calendarQuery }) query: CalendarQuery,
    ) {
      return readCalendar(this.platform.db.manager, visit, query);
    }

    @Get('calendar/ics')
    @Operation({
      id: `${prefix}calendar.download`,
      summary: 'Those of the coming year as .ics',
      access: read,
      response: 'file',
    })
    download(@CurrentVisit() visit: ChildVisit) {
      return downloadCalendar(this.platform.db.manager, visit);
    }

    @Post('appointments')
    @Operation({
      id: `${prefix}appointments.add`,
      summary: 'Add an appointment or a visit, or a series of them',
      access: write,
    })
    add(
      @CurrentVisit() visit: ChildVisit,
      @Body({ schema: newAppointmentSchema }) body: NewAppointment,
    ) {
      return this.platform.db.transaction((tx) => addAppointment(tx, visit, body));
    }

    @Put('appointments/:id')
    @Operation({
      id: `${prefix}appointments.change`,
      summary: 'Change one day, or a series from that day on',
      access: write,
    })
    change(
      @CurrentVisit() visit: ChildVisit,
      @Param('id') id: string,
      @Body({ schema: appointmentChangeSchema }) body: AppointmentChange,
    ) {
      return this.platform.db.transaction((tx) => changeAppointment(tx, visit, id, body));
    }

    @Put('appointments/:id/attendance')
    @Operation({
      id: `${prefix}appointments.mark`,
      summary: 'Say that it was attended, missed or canceled, or take that back',
      access: write,
    })
    mark(
      @CurrentVisit() visit: ChildVisit,
      @Param('id') id: string,
      @Body({ schema: attendanceSchema }) body: AttendanceChange,
    ) {
      return this.platform.db.transaction((tx) => markAttendance(tx, visit, id, body));
    }

    @Put('appointments/:id/answer')
    @Operation({
      id: `${prefix}appointments.answer`,
      summary: 'Say whether one child went, whatever else of the entry has changed since',
      access: write,
    })
    answer(
      @CurrentVisit() visit: ChildVisit,
      @Param('id') id: string,
      @Body({ schema: attendanceAnswerSchema }) body: AttendanceAnswer,
    ) {
      return this.platform.db.transaction((tx) => answerAttendance(tx, visit, id, body));
    }

    @Put('appointments/:id/removal')
    @Operation({
      id: `${prefix}appointments.remove`,
      summary: 'Remove one day or end a series, or take that back',
      access: write,
    })
    remove(
      @CurrentVisit() visit: ChildVisit,
      @Param('id') id: string,
      @Body({ schema: removalSchema }) body: Removal,
    ) {
      return this.platform.db.transaction((tx) => markRemoved(tx, visit, id, body));
    }
  }
  return CalendarController;
}
