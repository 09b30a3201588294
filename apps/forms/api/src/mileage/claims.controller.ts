import {
  pageOf,
  pageQuery,
  READ_CHILDREN,
  READ_RECORDS,
  referenceSchema,
  SEND_REQUESTS,
  type PageQuery,
  type Values,
} from '@hearth/contracts';
import {
  APPROVE_MILEAGE,
  claimForm,
  claimSchema,
  claimSummarySchema,
  decisionSchema,
  draftSavedSchema,
  draftSchema,
  formRecordSchema,
  newClaimSchema,
  calendarTripsSchema,
  pastTripsSchema,
  PAY_MILEAGE,
  type Decision,
  type Draft,
  type Submission,
} from '@hearth/forms-contract';
import { CurrentVisit, type HomeVisit } from '@hearth/server/access';
import { CallerGone, found, Operation } from '@hearth/server/http';
import { sendPdf } from '@hearth/server/outbox';
import { Platform } from '@hearth/server/platform';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { alreadyCompleted, discardDraft, saveDraft } from '../filing/drafts';
import { calendarTrips } from './calendar-trips';
import { claimPdf } from './claim-document';
import { readClaimForm } from './claim-form';
import { decide } from './decide';
import { listClaims, pastTrips, readClaim } from './read-claims';
import { submitClaim, takeClaim } from './submit-claim';

@Controller('providers/:providerId')
export class ClaimsController {
  constructor(private readonly platform: Platform) {}

  @Get('mileage')
  @Operation({
    id: 'mileage.list',
    summary: "A home's claims and drafts",
    access: READ_RECORDS,
    response: pageOf(claimSummarySchema),
  })
  list(@CurrentVisit() visit: HomeVisit, @Query({ schema: pageQuery }) query: PageQuery) {
    return listClaims(this.platform.db.manager, visit, query);
  }

  @Get('past-trips')
  @Operation({
    id: 'mileage.pastTrips',
    summary: 'Trips to repeat',
    access: READ_RECORDS,
    response: pastTripsSchema,
  })
  async past(@CurrentVisit() visit: HomeVisit) {
    return { items: await pastTrips(this.platform.db.manager, visit) };
  }

  @Get('calendar-trips')
  @Operation({
    id: 'mileage.calendarTrips',
    summary: 'Trips to attended appointments and visits that are not claimed yet',
    access: READ_CHILDREN,
    response: calendarTripsSchema,
  })
  async offered(@CurrentVisit() visit: HomeVisit) {
    return { items: await calendarTrips(this.platform.db.manager, visit) };
  }

  @Post('mileage')
  @Operation({
    id: 'mileage.submit',
    summary: 'Submit a claim, or one that was returned. The server does the sums.',
    access: SEND_REQUESTS,
    response: referenceSchema,
    status: 201,
  })
  async submit(
    @CurrentVisit() visit: HomeVisit,
    @Body({ schema: newClaimSchema })
    { id, draft, ...values }: Omit<Submission, 'values'>,
  ) {
    return {
      reference: await this.platform.db.transaction((tx) =>
        submitClaim(tx, visit, { id, draft, values: values as Values }),
      ),
    };
  }

  @Get('mileage/:id')
  @Operation({
    id: 'mileage.get',
    summary: 'A draft as typed, a returned claim to revise, or any other as a document',
    access: READ_RECORDS,
    response: formRecordSchema,
  })
  get(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return readClaimForm(this.platform.db.manager, visit, id);
  }

  @Get('mileage/:id/claim')
  @Operation({
    id: 'mileage.claim',
    summary: 'A claim with its amounts, its steps and, for staff, its flags',
    access: READ_RECORDS,
    response: claimSchema,
  })
  async claim(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return found(await readClaim(this.platform.db.manager, visit, id));
  }

  @Get('mileage/:id/pdf')
  @Operation({
    id: 'mileage.pdf',
    summary: 'A claim as it stands',
    access: READ_RECORDS,
    response: 'file',
  })
  async pdf(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @CallerGone() gone: AbortSignal,
  ) {
    const claim = await this.claim(visit, id);
    return sendPdf(this.platform, visit, claimPdf(visit.home, claim), gone);
  }

  @Put('mileage/:id/draft')
  @Operation({
    id: 'mileage.saveDraft',
    summary: 'Save a draft, also of a returned claim',
    access: SEND_REQUESTS,
    response: draftSavedSchema,
  })
  save(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: draftSchema }) body: Draft,
  ) {
    return this.platform.db.transaction(async (tx) => {
      const { claim } = await takeClaim(tx, visit, id);
      if (claim && claim.status !== 'returned') throw alreadyCompleted();
      return saveDraft(tx, claimForm, visit, id, body);
    });
  }

  @Delete('mileage/:id/draft')
  @Operation({ id: 'mileage.discardDraft', summary: 'Throw a draft away', access: SEND_REQUESTS })
  discard(@CurrentVisit() visit: HomeVisit, @Param('id') id: string) {
    return this.platform.db.transaction(async (tx) => {
      const { claim, draft } = await takeClaim(tx, visit, id);
      if (claim && !draft) throw alreadyCompleted();
      await discardDraft(tx, claimForm.kind, visit, id);
    });
  }

  @Post('mileage/:id/field-decision')
  @Operation({
    id: 'mileage.decideField',
    summary: 'Approve, return or deny a submitted claim',
    access: APPROVE_MILEAGE,
  })
  field(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: decisionSchema }) body: Decision,
  ) {
    return this.platform.db.transaction((tx) => decide(tx, visit, 'field', id, body));
  }

  @Post('mileage/:id/contracts-decision')
  @Operation({
    id: 'mileage.decideContracts',
    summary:
      'Approve, return or deny a claim that field staff have approved, or take an approval back',
    access: PAY_MILEAGE,
  })
  contracts(
    @CurrentVisit() visit: HomeVisit,
    @Param('id') id: string,
    @Body({ schema: decisionSchema }) body: Decision,
  ) {
    return this.platform.db.transaction((tx) => decide(tx, visit, 'contracts', id, body));
  }
}
