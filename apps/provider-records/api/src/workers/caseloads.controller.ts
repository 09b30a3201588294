import { EDIT_RECORDS, MANAGE_AGENCY } from '@hearth/contracts';
import {
  caseloadsSchema,
  handoverSchema,
  workerChoicesSchema,
  type Handover,
} from '@hearth/provider-records-contract';
import { CurrentVisit, type Visit } from '@hearth/server/access';
import { Operation } from '@hearth/server/http';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { handOver, listCaseloads } from './caseloads';
import { staffWorkers } from './staff-workers';

@Controller('caseloads')
export class CaseloadsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Operation({
    id: 'caseloads.list',
    summary: 'The current workers, and how many homes each has',
    access: MANAGE_AGENCY,
    response: caseloadsSchema,
  })
  async list(@CurrentVisit() { reach }: Visit) {
    return { items: await listCaseloads(this.platform.db.manager, reach) };
  }

  @Get('staff')
  @Operation({
    id: 'caseloads.staff',
    summary: "The staff users who can be a home's worker",
    access: EDIT_RECORDS,
    response: workerChoicesSchema,
  })
  async staff() {
    return { items: await staffWorkers(this.platform.db.manager) };
  }

  @Post('handover')
  @Operation({
    id: 'caseloads.handOver',
    summary: "Hand all of a worker's homes to a staff user",
    access: MANAGE_AGENCY,
  })
  handOver(@CurrentVisit() visit: Visit, @Body({ schema: handoverSchema }) body: Handover) {
    return this.platform.db.transaction((tx) => handOver(tx, visit, body));
  }
}
