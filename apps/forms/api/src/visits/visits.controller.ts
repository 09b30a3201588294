import { BROWSE_CHILDREN, pageOf, READ_CHILDREN } from '@hearth/contracts';
import {
  APPROVE_VISITS,
  followUpDoneSchema,
  RECORD_VISITS,
  rosterHomeSchema,
  rosterSchema,
  visitDecisionSchema,
  visitMoveSchema,
  visitQuery,
  visitRecords,
  visitRecordSchema,
  visitsOwedSchema,
  visitSummarySchema,
  type NewVisitStep,
  type VisitQuery,
} from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit, type Visit } from '@hearth/server/access';
import { CallerGone, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { pdfName } from '../filing/document';
import { markFollowUp } from './follow-ups';
import { readOwed } from './owed';
import { listVisits, readVisit, readVisitDocument } from './read-visits';
import { readRoster, readRosterHome } from './roster';
import { takeStep } from './steps';

const HOME = 'providers/:providerId';

/** A note is read and moved on under the same paths as a visit. */
@ApiTags(visitRecords.title)
@Controller()
export class VisitsController {
  constructor(private readonly platform: Platform) {}

  @Get('roster')
  @Operation({
    id: 'visits.roster',
    summary: "The homes of the caller's caseload and who lives there, for a blank visit",
    access: RECORD_VISITS,
    response: rosterSchema,
  })
  async roster(@CurrentVisit() visit: Visit) {
    return { items: await readRoster(this.platform.db.manager, visit) };
  }

  @Get(`${HOME}/roster`)
  @Operation({
    id: 'visits.rosterHome',
    summary: 'Who lives or has lived in a home, for a blank visit',
    access: RECORD_VISITS,
    response: rosterHomeSchema,
  })
  rosterHome(@CurrentVisit() visit: HomeVisit) {
    return readRosterHome(this.platform.db.manager, visit);
  }

  @Get(`${HOME}/visits-owed`)
  @Operation({
    id: 'visits.owed',
    summary: 'By when a home and each child there must be seen, and whether they have been',
    access: BROWSE_CHILDREN,
    response: visitsOwedSchema,
  })
  async owed(@CurrentVisit() visit: HomeVisit) {
    return { items: await readOwed(this.platform.db.manager, visit) };
  }

  @Get(`${HOME}/visits`)
  @Operation({
    id: 'visits.list',
    summary: "A home's visits and notes. A family gets those that are shared with it.",
    access: READ_CHILDREN,
    response: pageOf(visitSummarySchema),
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: visitQuery }) query: VisitQuery) {
    return listVisits(this.platform.db.manager, visit, query);
  }

  @Get(`${HOME}/visits/:id/record`)
  @Operation({
    id: 'visits.get',
    summary: 'A visit or a note, with its follow-ups and its history',
    access: READ_CHILDREN,
    response: visitRecordSchema,
  })
  get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return readVisit(this.platform.db.manager, visit, id);
  }

  @Get(`${HOME}/visits/:id/pdf`)
  @Operation({
    id: 'visits.pdf',
    summary: 'A visit or a note as it stands',
    access: READ_CHILDREN,
    response: 'file',
  })
  async pdf(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @CallerGone() gone: AbortSignal,
  ) {
    const document = await readVisitDocument(this.platform.db.manager, visit, id);
    return sendPdf(this.platform, visit, { ...pdfName(document), document }, gone);
  }

  @Post(`${HOME}/visits/:id/decision`)
  @Operation({
    id: 'visits.decide',
    summary: "Approve or return someone else's visit, or take that back within 12 hours",
    access: APPROVE_VISITS,
  })
  decide(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: visitDecisionSchema }) body: NewVisitStep,
  ) {
    return this.platform.db.transaction((tx) => takeStep(tx, visit, id, body));
  }

  @Post(`${HOME}/visits/:id/steps`)
  @Operation({
    id: 'visits.move',
    summary: 'Take one back to correct it, strike it out or put it back, share it or stop sharing',
    access: RECORD_VISITS,
  })
  move(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: visitMoveSchema }) body: NewVisitStep,
  ) {
    return this.platform.db.transaction((tx) => takeStep(tx, visit, id, body));
  }

  @Put(`${HOME}/follow-ups/:id`)
  @Operation({
    id: 'visits.markFollowUp',
    summary: 'Mark a follow-up as done, or as not done after all',
    access: RECORD_VISITS,
  })
  mark(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,

    @Body({ schema: followUpDoneSchema }) { done }: { done: boolean },
  ) {
    return this.platform.db.transaction((tx) => markFollowUp(tx, visit, id, done));
  }
}
