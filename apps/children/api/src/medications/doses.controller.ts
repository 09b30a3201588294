import {
  doseAddendumSchema,
  GIVE_DOSES,
  homeDosesSchema,
  newDoseSchema,
  remindersSchema,
  type DoseAddendum,
  type NewDose,
} from '@hearth/children-contract';
import { READ_CHILDREN, SEND_REQUESTS } from '@hearth/contracts';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put } from '@nestjs/common';
import { correctDose, recordDose, undoDose } from './giving';
import { chooseReminders, homeDoses } from './home-doses';

@Controller('providers/:providerId')
export class DosesController {
  constructor(private readonly platform: Platform) {}

  @Get('doses')
  @Operation({
    id: 'doses.ofHome',
    summary: "The orders and the latest doses of a home's children",
    access: READ_CHILDREN,
    response: homeDosesSchema,
  })
  ofHome(@CurrentVisit() visit: HomeVisit) {
    return homeDoses(this.platform.db.manager, visit);
  }

  @Post('doses')
  @Operation({ id: 'doses.record', summary: 'Record a dose', access: SEND_REQUESTS })
  record(@CurrentVisit() visit: HomeVisit, @Body({ schema: newDoseSchema }) body: NewDose) {
    return this.platform.db.transaction((tx) => recordDose(tx, visit, body));
  }

  @Post('doses/:id/addenda')
  @Operation({
    id: 'doses.correct',
    summary: 'Correct a dose by an addendum',
    access: SEND_REQUESTS,
  })
  correct(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: doseAddendumSchema }) body: DoseAddendum,
  ) {
    return this.platform.db.transaction((tx) => correctDose(tx, visit, id, body));
  }

  @Post('doses/:id/undo')
  @Operation({ id: 'doses.undo', summary: 'Take back a dose of your own', access: SEND_REQUESTS })
  undo(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => undoDose(tx, visit, id));
  }

  @Put('dose-reminders')
  @Operation({
    id: 'doses.reminders',
    summary: 'Turn your own dose reminders on or off',
    access: GIVE_DOSES,
  })
  reminders(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: remindersSchema }) { wanted }: { wanted: boolean },
  ) {
    return this.platform.db.transaction((tx) => chooseReminders(tx, visit, wanted));
  }
}
