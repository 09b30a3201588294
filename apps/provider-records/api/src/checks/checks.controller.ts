import {
  APPROVE_LICENSES,
  checkChangeSchema,
  newAppointmentSchema,
  newCheckSchema,
  newWaiverSchema,
  reasonSchema,
  VERIFY_CHECKS as access,
  type CheckChange,
  type NewAppointment,
  type NewCheck,
  type NewWaiver,
  type Reason,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Param, Post, Put } from '@nestjs/common';
import { askWaiver, grantWaiver, returnSubmission, setAppointment } from './decide';
import { correctCheck, recordCheck, voidCheck } from './record-checks';

@Controller('providers/:providerId')
export class ChecksController {
  constructor(private readonly platform: Platform) {}

  @Post('checks')
  @Operation({
    id: 'checks.record',
    summary: "Record a check for an item of the home's list, or accept what was sent for it",
    access,
  })
  record(@CurrentVisit() visit: HomeVisit, @Body({ schema: newCheckSchema }) body: NewCheck) {
    return this.platform.db.transaction((tx) => recordCheck(tx, visit, body));
  }

  @Put('checks/:id')
  @Operation({ id: 'checks.correct', summary: 'Correct a check', access })
  correct(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: checkChangeSchema }) body: CheckChange,
  ) {
    return this.platform.db.transaction((tx) => correctCheck(tx, visit, id, body));
  }

  @Post('checks/:id/voiding')
  @Operation({ id: 'checks.void', summary: 'Void a check or a waiver', access })
  void(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: reasonSchema }) body: Reason,
  ) {
    return this.platform.db.transaction((tx) => voidCheck(tx, visit, id, body));
  }

  @Post('checklist/submissions/:id/return')
  @Operation({
    id: 'checklist.return',
    summary: 'Return what was sent, with a reason that its sender reads, or decline a waiver',
    access,
  })
  return(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: reasonSchema }) body: Reason,
  ) {
    return this.platform.db.transaction((tx) => returnSubmission(tx, visit, id, body));
  }

  @Post('checklist/appointments')
  @Operation({ id: 'checklist.appoint', summary: 'Set when staff come for an item', access })
  appoint(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: newAppointmentSchema }) body: NewAppointment,
  ) {
    return this.platform.db.transaction((tx) => setAppointment(tx, visit, body));
  }

  @Post('checklist/waivers')
  @Operation({ id: 'waivers.ask', summary: 'Ask a supervisor to waive an item', access })
  ask(@CurrentVisit() visit: HomeVisit, @Body({ schema: newWaiverSchema }) body: NewWaiver) {
    return this.platform.db.transaction((tx) => askWaiver(tx, visit, body));
  }

  @Post('checklist/waivers/:id/approval')
  @Operation({
    id: 'waivers.approve',
    summary: 'Approve a waiver that someone else asked for',
    access: APPROVE_LICENSES,
  })
  approve(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => grantWaiver(tx, visit, id));
  }
}
