import {
  countVoidingSchema,
  doseChangeSchema,
  GIVE_DOSES,
  medicationRecordSchema,
  medications,
  monthQuery,
  monthSigningSchema,
  newCountSchema,
  timingSchema,
  type DoseChange,
  type MonthQuery,
  type NewCount,
  type Timing,
} from '@hearth/children-contract';
import { EDIT_RECORDS, rowSchema, SEND_REQUESTS } from '@hearth/contracts';
import { CurrentVisit, type ChildVisit, type HomeVisit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { scopes, type Scope } from '@hearth/server/sections';
import { Body, Controller, Get, Param, Post, Put, Query, type Type } from '@nestjs/common';
import { overviewOf } from '../care/cards';
import { recordCount, voidCount } from './counting';
import { gridDocument } from './grid';
import { monthRecord, signMonth } from './month-record';
import { changeDose, giveTimes, undoChange } from './ordering';
import { withdrawReport } from './reports';

export function recordController({ prefix, path, read: access }: Scope): Type {
  @Controller(path)
  class RecordController {
    constructor(private readonly platform: Platform) {}

    @Get('medication-record')
    @Operation({
      id: `${prefix}medications.record`,
      summary: "A child's orders, with a month of doses and counts",
      access,
      response: medicationRecordSchema,
    })
    record(@CurrentVisit() visit: ChildVisit, @Query({ schema: monthQuery }) query: MonthQuery) {
      return monthRecord(this.platform.db.manager, visit, query.month);
    }

    @Get('medication-grid')
    @Operation({
      id: `${prefix}medications.grid`,
      summary: 'That month as a PDF',
      access,
      response: 'file',
    })
    async grid(
      @CurrentVisit() visit: ChildVisit,
      @Query({ schema: monthQuery }) query: MonthQuery,
      @CallerGone() gone: AbortSignal,
    ) {
      const db = this.platform.db.manager;
      const record = await monthRecord(db, visit, query.month);
      return sendPdf(this.platform, visit, gridDocument(record, await overviewOf(db, visit)), gone);
    }
  }
  return RecordController;
}

type Placed = ChildVisit & HomeVisit;

/** What a home adds to the record, besides doses. */
@Controller(scopes.childInHome.path)
export class KeepingController {
  constructor(private readonly platform: Platform) {}

  @Put('medications/:id/times')
  @Operation({
    id: 'medications.time',
    summary: 'Give its times to a medication that has none',
    access: SEND_REQUESTS,
  })
  times(
    @CurrentVisit() visit: Placed,
    @Param('id') id: string,
    @Body({ schema: timingSchema }) body: Timing,
  ) {
    return this.platform.db.transaction((tx) => giveTimes(tx, visit, id, body));
  }

  @Post('medication-reports/:id/withdrawal')
  @Operation({
    id: 'medications.withdrawReport',
    summary: 'Take back a prescription that the home has reported',
    access: SEND_REQUESTS,
  })
  withdraw(@CurrentVisit() visit: Placed, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => withdrawReport(tx, visit, id));
  }

  @Post('medication-counts')
  @Operation({
    id: 'medicationCounts.record',
    summary: 'Count a controlled drug, or note what came or went',
    access: SEND_REQUESTS,
  })
  count(@CurrentVisit() visit: Placed, @Body({ schema: newCountSchema }) body: NewCount) {
    return this.platform.db.transaction((tx) => recordCount(tx, visit, body));
  }

  @Put('medication-counts/:id/voiding')
  @Operation({
    id: 'medicationCounts.void',
    summary: 'Strike out a count or, without a reason, restore it',
    access: SEND_REQUESTS,
  })
  void(
    @CurrentVisit() visit: Placed,
    @Param('id') id: string,
    @Body({ schema: countVoidingSchema }) { reason }: { reason: string | null },
  ) {
    return this.platform.db.transaction((tx) => voidCount(tx, visit, id, reason));
  }

  @Post('medication-signatures')
  @Operation({
    id: 'medications.sign',
    summary: "Sign the home's doses of a month",
    access: GIVE_DOSES,
  })
  sign(
    @CurrentVisit() visit: Placed,
    @Body({ schema: monthSigningSchema }) { month }: { month: string },
  ) {
    return this.platform.db.transaction((tx) => signMonth(tx, visit, month));
  }
}

@Controller(`${scopes.child.path}/medications/:id`)
export class OrderingController {
  constructor(private readonly platform: Platform) {}

  @Post('change')
  @Operation({
    id: 'medications.changeDose',
    summary: 'End an order and start the next',
    access: EDIT_RECORDS,
    response: rowSchema(medications),
  })
  change(
    @CurrentVisit() visit: ChildVisit,
    @Param('id') id: string,
    @Body({ schema: doseChangeSchema }) body: DoseChange,
  ) {
    return this.platform.db.transaction((tx) => changeDose(tx, visit, id, body));
  }

  @Post('undo')
  @Operation({
    id: 'medications.undoChange',
    summary: 'Call this order off, and go on with the one before',
    access: EDIT_RECORDS,
  })
  undo(@CurrentVisit() visit: ChildVisit, @Param('id') id: string) {
    return this.platform.db.transaction((tx) => undoChange(tx, visit, id));
  }
}
