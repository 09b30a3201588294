import {
  caseloadsSchema,
  handoverSchema,
  workerChoicesSchema,
  type Handover,
} from '@hearth/contracts';
import { CurrentVisit, Operation, Platform, type Visit } from '@hearth/server';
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
    access: 'agency:manage',
    response: caseloadsSchema,
  })
  async list() {
    return { items: await listCaseloads(this.platform.db.manager) };
  }

  @Get('staff')
  @Operation({
    id: 'caseloads.staff',
    summary: "The staff users who can be a home's worker",
    access: 'records:edit',
    response: workerChoicesSchema,
  })
  async staff() {
    return { items: await staffWorkers(this.platform.db.manager) };
  }

  @Post('handover')
  @Operation({
    id: 'caseloads.handOver',
    summary: "Hand all of a worker's homes to a staff user",
    access: 'agency:manage',
  })
  handOver(@CurrentVisit() visit: Visit, @Body({ schema: handoverSchema }) body: Handover) {
    return this.platform.db.transaction((tx) => handOver(tx, visit, body));
  }
}
